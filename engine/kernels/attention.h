#pragma once

#include "engine/kernels/norm.h"

namespace tabscope::kernels {

/// The inputs for applying one TabNet step's mask. `mask` and `prior` have one feature per table column. `features`
/// holds the encoded columns, each with the same number of features.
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
    Block features; ///< The gradient is added to this.
    Block prior;    ///< In: the next prior's gradient. Out: this prior's gradient.
    Block mask;     ///< The gradient overwrites this.
};

/// The loss includes `entropyWeight` times the mask's entropy, summed over the rows. Returns that entropy.
float applyMaskBackward(const Masking& masking, float entropyWeight, const MaskingGradients& gradients);

} // namespace tabscope::kernels
