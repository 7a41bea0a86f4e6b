#pragma once

#include "engine/kernels/norm.h"

namespace tabscope::kernels {

/// One decision step's mask at work. Blocks have a feature for each column, but for `features`, which has the same
/// number of encoding dimensions for each.
struct Masking {
    ConstBlock features;
    ConstBlock mask;
    ConstBlock prior;
    float gamma = 1;
};

/// scores = prior · affine(projected)
void priorScores(ConstBlock projected, Affine affine, ConstBlock prior, Block scores);
/// Replaces the scores' `gradient` with that of affine(projected), and adds to the prior's.
void priorScoresBackward(ConstBlock projected, Affine affine, ConstBlock prior, Block gradient, Block priorGradient);

/// masked = mask · features, and nextPrior = prior · (γ − mask)
void applyMask(const Masking& masking, Block masked, Block nextPrior);

struct MaskingGradients {
    ConstBlock masked;
    Block features; ///< Added to.
    Block prior;    ///< Comes as the next prior's, and leaves as this one's.
    Block mask;     ///< Assigned.
};

/// The loss includes `entropyWeight` times the mask's entropy, summed over the rows. Returns that entropy.
float applyMaskBackward(const Masking& masking, float entropyWeight, const MaskingGradients& gradients);

} // namespace tabscope::kernels
