#pragma once

#include "engine/nn/batch_norm.h"
#include "engine/nn/linear.h"

#include <vector>

namespace tabscope::tabnet {

/// Makes a network's layers and remembers them, for what is done to all alike: starting, folding and tracking.
class Parts {
public:
    enum class Use { Glu, Attention, Output };

    Linear linear(const std::string& name, int inputs, int outputs, Use use);
    BatchNorm ghostNorm(const std::string& name, int features, float initialScale = 1);

    TensorLayout& layout() { return layout_; }
    const TensorLayout& layout() const { return layout_; }
    int widestInput() const { return widestInput_; }

    void initialise(Weights& weights, float weightScale, Random& random) const;
    void fold(const Weights& weights, float* affine) const;
    void track(const float* moments, int rows, float momentum, Weights& weights) const;

private:
    TensorLayout layout_;
    std::vector<std::pair<Linear, Use>> linears_;
    std::vector<std::pair<BatchNorm, float>> norms_;
    int widestInput_ = 0;
};

} // namespace tabscope::tabnet
