#pragma once

#include "engine/training/member.h"
#include "engine/training/nested_outputs.h"

namespace tabscope {

/// The optimiser's running means of the gradient and of its square.
struct Moments {
    std::vector<float> first;
    std::vector<float> second;
};

/// Everything needed to resume one member's training. Random numbers are derived from the step, so they need no state.
/// Once it has finished, only `best`, `bestOutputs`, `nested`, `curve` and `step` are kept.
struct TrainerState {
    int step = 0;
    bool finished = false;
    Weights weights;
    Moments moments;
    /// The moving average, or the last few checkpoints, or nothing: whatever is averaged for validation.
    std::vector<Weights> averaged;
    /// The sum of the training losses since the curve's last point.
    double lossSum = 0;

    Curve curve;
    Weights best;
    Matrix bestOutputs; ///< On the rows that the curve is measured on.
    NestedOutputs nested;
};

} // namespace tabscope
