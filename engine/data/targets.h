#pragma once

#include <vector>

namespace tabscope {

enum class Task { Classification, Regression };

/// What a model learns to predict, for each row of its Inputs.
struct Targets {
    int classes = 0;            ///< 0 for regression.
    std::vector<float> values;  ///< The class's number, or the standardised target.
    std::vector<float> weights; ///< Each row's weight in the loss, about 1 on average; empty when all are equal.

    Task task() const { return classes == 0 ? Task::Regression : Task::Classification; }
    /// The width of a model's output. Two classes share one logit, that of the second.
    int outputs() const { return classes > 2 ? classes : 1; }
};

} // namespace tabscope
