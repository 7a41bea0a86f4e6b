#include "engine/training/validation.h"

#include "engine/nn/loss.h"

namespace tabscope {

Validation validate(const Targets& targets, RowSpan rows, const Matrix& outputs) {
    if (targets.values.empty()) {
        return {outputs.mean(), outputs.mean()};
    }
    const int count = static_cast<int>(rows.size());
    const int width = static_cast<int>(outputs.cols());
    Buffer unusedGradient(width, count);
    const float lossSum = taskLoss(targets, rows, {outputs.data(), width, count, count}, 0, unusedGradient.all());
    double weights = 0;
    double hits = 0;
    for (int at = 0; at < count; ++at) {
        const float weight = targets.weights.empty() ? 1 : targets.weights[rows[at]];
        int predicted = outputs(at, 0) > 0 ? 1 : 0;
        if (width > 1) {
            outputs.row(at).maxCoeff(&predicted);
        }
        weights += weight;
        hits += static_cast<float>(predicted) == targets.values[rows[at]] ? weight : 0;
    }
    const double loss = weights > 0 ? lossSum / weights : 0;
    const double accuracy = weights > 0 ? hits / weights : 0;
    return {static_cast<float>(loss),
            static_cast<float>(targets.task() == Task::Regression ? std::sqrt(loss) : accuracy)};
}

} // namespace tabscope
