#pragma once

#include "engine/kernels/block.h"

namespace tabscope::kernels {

inline constexpr int maxTreeDepth = 10;

/// Adds one oblivious tree's output to `output`, which has a feature for each component that is wanted.
/// `open` has a gate for each level; `responses` is components x 2^depth. Bit i of a leaf is 0 where gate i is open.
void leaves(ConstBlock open, const float* responses, Block output);

/// The features that `leavesBackward` needs in its scratch block.
constexpr int leafScratchFeatures(int depth) {
    return 8 + (depth > 3 ? 1 << (depth - 3) : 1);
}

/// Assigns the gradients of the gates, and of the responses' first `upstream.features` components.
void leavesBackward(ConstBlock open, const float* responses, ConstBlock upstream, Block openGradient,
                    float* responseGradient, Block scratch);

} // namespace tabscope::kernels
