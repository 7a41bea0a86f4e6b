#include "engine/nn/loss.h"

#include "engine/kernels/elementwise.h"
#include "engine/kernels/simplex.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

float taskLoss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) {
    if (outputs.features > 1) {
        kernels::copy(outputs, gradient);
        kernels::simplex(kernels::softmaxAlpha, gradient);
    }
    double sum = 0;
    for (int at = 0; at < outputs.rows; ++at) {
        const float target = targets.values[rows[at]];
        const float weight = targets.weights.empty() ? 1 : targets.weights[rows[at]];
        const float output = outputs[0][at];
        if (targets.task() == Task::Regression) {
            sum += weight * (output - target) * (output - target);
            gradient[0][at] = 2 * (output - target);
        } else if (outputs.features == 1) {
            const float odds = std::exp(-std::abs(output));
            sum += weight * (std::max(output, 0.0F) - target * output + std::log(1 + odds));
            gradient[0][at] = (output > 0 ? 1 : odds) / (1 + odds) - target;
        } else {
            float& chance = gradient[static_cast<int>(target)][at];
            // The softmax kernel clamps its input, which would hide a logit that is not a number.
            sum += std::isfinite(output) ? -weight * std::log(std::max(chance, 1e-30F)) : output;
            chance -= 1;
        }
        for (int feature = 0; feature < outputs.features; ++feature) {
            gradient[feature][at] *= weight * scale;
        }
    }
    return static_cast<float>(sum);
}

} // namespace tabscope
