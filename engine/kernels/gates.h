#pragma once

#include "engine/kernels/block.h"

namespace tabscope::kernels {

/// The splits of one tree. A gate is a soft comparison, from 0 to 1: the first of the two weights that α-entmax gives
/// to the scores ((value − threshold) / temperature, 0).
struct Splits {
    ConstBlock values; ///< For each level, the feature that it chose.
    const float* thresholds = nullptr;
    const float* inverseTemperatures = nullptr;
    float alpha = 1.5F;
};

/// `slopes` gets each gate's derivative by its scaled distance, unless it is empty. Padding rows get 0.
void gates(const Splits& splits, Block open, Block slopes);

struct SplitGradients {
    Block values; ///< May be the same memory as Splits::values.
    float* thresholds = nullptr;
    float* logTemperatures = nullptr;
};

/// Assigns all of `gradients`.
void gatesBackward(const Splits& splits, ConstBlock slopes, ConstBlock openGradient, const SplitGradients& gradients);

} // namespace tabscope::kernels
