#include "engine/training/validation.h"

#include "engine/objectives/objective.h"

namespace tabscope {

Validation validate(const Targets& targets, RowSpan rows, const Matrix& outputs) {
    if (targets.values.empty()) {
        return {outputs.mean(), outputs.mean()};
    }
    const int count = static_cast<int>(rows.size());
    const int width = static_cast<int>(outputs.cols());
    Buffer unusedGradient(width, count);
    const float lossSum =
        targets.objective->loss(targets, rows, {outputs.data(), width, count, count}, 0, unusedGradient.all());
    double weights = 0;
    for (const int row : rows) {
        weights += targets.weight(row);
    }
    const double loss = weights > 0 ? lossSum / weights : 0;
    return {static_cast<float>(loss), static_cast<float>(targets.objective->curveMetric(targets, rows, outputs, loss))};
}

} // namespace tabscope
