#include "engine/features/feature_step.h"

namespace tabscope {

ValueFormat FeatureStep::formatFor(const Column& cells) const {
    const ValueFormat trained = isFormatGuessed(column_, cells) ? ValueFormat() : column_.format;
    ValueFormat format = cells.settings().format.orElse(cells.provenFormat()).orElse(trained).orElse(cells.format());
    format.rules = column_.format.rules;
    return format;
}

bool isFormatGuessed(const FittedColumn& fitted, const Column& cells) {
    if (fitted.type != cells.type() || !cells.isAmbiguous() || !cells.provenFormat().isOpen()) {
        return false;
    }
    // 1,234 between semicolons is most likely a fraction, even if the training file had decimal points.
    const bool switched = fitted.format.decimal == DecimalMark::Point && cells.format().decimal == DecimalMark::Comma;
    return switched || fitted.format.isOpen();
}

void requireSound(bool sound, const FittedColumn& column) {
    if (!sound) {
        throw Error(Message::tr("The stored statistics of the column “%1” are damaged.").with(column.name));
    }
}

} // namespace tabscope
