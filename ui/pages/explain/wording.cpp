#include "ui/pages/explain/wording.h"

#include "engine/plots/effect_plots.h"
#include "engine/workflows/explain/segments.h"
#include "ui/common/text.h"

#include <cmath>

namespace tabscope::ui {

QStringList Wording::columns() const {
    QStringList names;
    for (const Column& input : data_.table.columns()) {
        names << toQString(input.name());
    }
    return names;
}

QString Wording::column(int column) const {
    return toQString(data_.table.column(column).name());
}

QStringList Wording::classes() const {
    QStringList names;
    for (const std::string& name : data_.model.target().classes) {
        names << toQString(name);
    }
    return names;
}

QStringList Wording::members() const {
    QStringList names;
    for (int member = 1; member <= data_.subject.memberCount(); ++member) {
        names << tr("Member %1").arg(member);
    }
    return names;
}

QString Wording::row(int row) const {
    return translated(data_.names.of(data_.tableRows[row]));
}

QString Wording::target(double value) const {
    return data_.classes() > 0 ? toQString(data_.model.target().classes[static_cast<int>(value)]) : formatNumber(value);
}

QString Wording::outcome(double predicted, double actual) const {
    return std::isnan(actual) ? tr("Predicted %1").arg(target(predicted))
                              : tr("Predicted %1, actual %2").arg(target(predicted), target(actual));
}

QString Wording::segment(const Segment& segment) {
    return tr("%1: %2").arg(toQString(segment.name), translated(segment.description));
}

QString Wording::outputName(int explainedClass) const {
    return translated(plots::outputName(data_.model.target(), explainedClass));
}

} // namespace tabscope::ui
