#include "engine/training/dropout_share.h"

#include "engine/objectives/objective.h"
#include "engine/training/validation.h"

#include <algorithm>

namespace tabscope {

DropoutShare::DropoutShare(const Options& options, const Targets& targets, RowSpan trainingRows,
                           RowSpan validationRows) {
    const bool adapts = options.contains("adaptive_dropout") && options.isOn("adaptive_dropout");
    if (!adapts || targets.values.empty()) {
        return;
    }
    const Vector guess = targets.objective->constantOutputs(targets, trainingRows);
    const Matrix outputs = guess.transpose().replicate(std::ssize(validationRows), 1);
    lossForFullDropout_ = validate(targets, validationRows, outputs).loss / 2;
}

float DropoutShare::after(const Curve& curve) const {
    if (curve.points.empty() || lossForFullDropout_ <= 0) {
        return 1;
    }
    return std::clamp(curve.points.back().validationLoss / lossForFullDropout_, 0.0F, 1.0F);
}

} // namespace tabscope
