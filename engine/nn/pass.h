#pragma once

#include "engine/nn/buffer.h"
#include "engine/nn/dropout.h"

namespace tabscope {

/// What the layers share while one virtual batch goes through them.
struct Pass {
    int rows = 0;
    const float* parameters = nullptr;
    /// Each norm's slopes and offsets, laid out as its means and variances are in Weights::statistics.
    float* affine = nullptr;
    const DropoutTable* dropout = nullptr;
    Random random{0};

    // In training, or for a backward pass.
    float* moments = nullptr;     ///< This virtual batch's statistics.
    float* gradient = nullptr;    ///< The layers add their parameters' gradients to this.
    Buffer* transposed = nullptr; ///< Scratch: rows x the widest input of a linear layer.
    /// For a backward pass after a prediction: `moments` are the running statistics, and only the inputs' gradient
    /// counts.
    bool isPrediction = false;
};

} // namespace tabscope
