#include "engine/learners/trees/loss_slopes.h"

#include "engine/objectives/objective.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int rowsPerMeasurement = 256;

} // namespace

LossSlopes::LossSlopes(const Targets& targets, RowSpan rows)
    : targets_(targets),
      rows_(rows),
      outputs_(targets.objective->outputs(), rowsPerMeasurement),
      here_(targets.objective->outputs(), rowsPerMeasurement),
      nudged_(targets.objective->outputs(), rowsPerMeasurement),
      gradients_(rows.size() * targets.objective->outputs()),
      curvatures_(gradients_.size()) {}

/// The second derivative is the gradient's change over a wide step. That also serves the absolute loss, whose own is 0:
/// summed over a leaf, it gives the density of the residuals near 0, which is the curvature of their mean loss.
void LossSlopes::measureAt(const Matrix& outputs) {
    constexpr float step = 0.25F;
    constexpr float leastCurvature = 1e-6F;
    const Objective& objective = *targets_.objective;
    const auto total = static_cast<int>(rows_.size());
    const int width = objective.outputs();
    for (int first = 0; first < total; first += rowsPerMeasurement) {
        const int count = std::min(rowsPerMeasurement, total - first);
        const RowSpan rows = rows_.subspan(first, count);
        const Block block = outputs_.first(count);
        const Block here = here_.first(count);
        const Block nudged = nudged_.first(count);
        for (int output = 0; output < width; ++output) {
            std::copy_n(&outputs(first, output), count, block[output]);
        }
        objective.loss(targets_, rows, block, 1, here);
        for (int output = 0; output < width; ++output) {
            std::for_each_n(block[output], count, [](float& value) { value += step; });
            objective.loss(targets_, rows, block, 1, nudged);
            std::copy_n(&outputs(first, output), count, block[output]);
            for (int index = 0; index < count; ++index) {
                const std::size_t place = static_cast<std::size_t>(first + index) * width + output;
                gradients_[place] = here[output][index];
                curvatures_[place] = std::max((nudged[output][index] - here[output][index]) / step, leastCurvature);
            }
        }
    }
}

} // namespace tabscope
