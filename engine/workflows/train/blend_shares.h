#pragma once

#include "engine/workflows/train/held_out.h"

namespace tabscope {

/// A weighted mean of several models' outputs.
struct Blend {
    std::vector<float> shares; ///< One for each model, in tenths. Some may be 0.
    Matrix outputs;            ///< For the held-out rows.
};

/// Finds the shares with the least loss on the held-out rows, for which `outputs` has each model's.
/// With `nested`, each part of the rows gets its outputs from the shares that are best on the other parts.
Blend blendOutputs(const HeldOut& heldOut, std::span<const Matrix> outputs, bool nested);

} // namespace tabscope
