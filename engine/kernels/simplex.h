#pragma once

#include "engine/kernels/block.h"

namespace tabscope::kernels {

/// A simplex map turns scores into non-negative weights that sum to 1. Each is α-entmax for some α from 1 to 2, and
/// these three have fast paths.
inline constexpr float softmaxAlpha = 1;
inline constexpr float entmaxAlpha = 1.5F;
inline constexpr float sparsemaxAlpha = 2;

/// Replaces each row's scores with weights that sum to 1 over the features.
void simplex(float alpha, Block scores);

/// Replaces the gradient of `weights` with that of the scores that gave them.
void simplexBackward(float alpha, ConstBlock weights, Block gradient);

} // namespace tabscope::kernels
