#pragma once

#include "engine/kernels/block.h"

namespace tabscope::kernels {

inline constexpr float normEpsilon = 1e-5F;

/// A batch norm, reduced to `value * slope + offset` for each feature.
struct Affine {
    const float* slope = nullptr;
    const float* offset = nullptr;
};

/// What a batch norm's backward pass reads, and the gradients that it adds to.
struct NormGradient {
    const float* mean = nullptr;
    const float* variance = nullptr;
    float* scale = nullptr;
    float* shift = nullptr;
    bool isFixed = false; ///< Whether the mean and the variance are constants, and not the batch's own.
};

/// Each feature's mean and biased variance over the rows.
void moments(ConstBlock values, float* mean, float* variance);
struct NormValues {
    const float* scale = nullptr;
    const float* shift = nullptr;
    const float* mean = nullptr;
    const float* variance = nullptr;
};
void foldNorm(const NormValues& norm, int features, float* slope, float* offset);
void applyAffine(ConstBlock values, Affine affine, Block result);
/// Replaces the gradient of the normalised `values` with that of the values themselves.
void normBackward(ConstBlock values, Affine affine, const NormGradient& norm, Block gradient);

/// Dropout factors. Each feature reads `rows` of them from a random start below `starts`, which is a power of two.
struct Dropout {
    const float* factors = nullptr;
    unsigned starts = 1;
    unsigned seed = 0;

    const float* operator[](int feature) const {
        const unsigned bits = (seed + static_cast<unsigned>(feature)) * 0x9E3779B1U;
        return factors + (((bits ^ (bits >> 15U)) * 0x85EBCA6BU >> 16U) & (starts - 1));
    }
};

/// Norm, gated linear unit, dropout and residual in one pass.
struct Glu {
    ConstBlock projected; ///< 2w features before the norm: the values, then their gates.
    Affine affine;
    Dropout dropout;
    bool residual = false; ///< If so, the output is (input + GLU) · √0.5.
    int firstUnit = 0;     ///< Of the w units, the one at which the input, the output and its gradient begin.
};

void glu(const Glu& layer, ConstBlock input, Block output);
/// On entry, `gradient` is the output's gradient. A residual layer replaces it with the part of the input's gradient
/// that flows through the residual connection.
void gluBackward(const Glu& layer, const NormGradient& norm, Block gradient, Block projectedGradient);

} // namespace tabscope::kernels
