#pragma once

#include "engine/kernels/block.h"

namespace tabscope::kernels {

/// The left factor of a product: element (i, k) is at `data[i * outerStep + k * innerStep]`.
struct Factor {
    const float* data = nullptr;
    int outerStep = 0;
    int innerStep = 0;

    Factor transposed() const { return {data, innerStep, outerStep}; }
};

inline Factor asFactor(ConstBlock block) {
    return {block.data, block.stride, 1};
}

/// result[i] = Σ_k left(i, k) · right[k]. Only `result.rows` rows are written, so the result needs no padding.
void multiply(Factor left, ConstBlock right, Block result, Write write);

/// to[row][feature] = from[feature][row]
void transpose(ConstBlock from, Block to);

} // namespace tabscope::kernels
