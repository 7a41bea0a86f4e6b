#pragma once

#include <memory>
#include <vector>

namespace tabscope {

class Objective;

/// What a model learns to predict, for each row of its Inputs. It is empty in pretraining.
struct Targets {
    std::shared_ptr<const Objective> objective;
    std::vector<float> values;  ///< From `Objective::encode`.
    std::vector<float> weights; ///< Each row's weight in the loss; empty when all are 1.

    float weight(int row) const { return weights.empty() ? 1 : weights[row]; }
};

} // namespace tabscope
