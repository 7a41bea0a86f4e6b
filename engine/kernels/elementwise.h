#pragma once

#include "engine/kernels/norm.h"

#include <span>

namespace tabscope::kernels {

// The next four functions never touch memory past the last value, so their arguments need no padding.
void fill(Block block, float value);
void copy(ConstBlock from, Block to);
/// to += factor · from
void addScaled(std::span<const float> from, float factor, std::span<float> to);
float sumOfSquares(std::span<const float> values);

/// values += rate · (target − values)
inline void moveTowards(std::span<const float> target, float rate, std::span<float> values) {
    addScaled(values, -rate, values);
    addScaled(target, rate, values);
}

/// to += factor · from
void addBlock(ConstBlock from, float factor, Block to);
void scale(Block values, float factor);
/// Adds `offsets[feature]` to all of a feature's rows.
void addOffsets(const float* offsets, Block values);
/// Adds each feature's sum over the rows to `sums`.
void addRowSums(ConstBlock values, float* sums);
/// result = values · the dropout's factors
void applyDropout(ConstBlock values, Dropout dropout, Block result);
void relu(ConstBlock values, Block result, Write write);
void reluBackward(ConstBlock values, ConstBlock upstream, Block gradient);

} // namespace tabscope::kernels
