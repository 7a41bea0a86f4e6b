#pragma once

#include "engine/nn/buffer.h"
#include "engine/nn/graph.h"
#include "engine/nn/weights.h"

namespace tabscope {

/// A learned offset for each feature. With 0 features it does nothing, and has no tensor.
class Bias {
public:
    Bias(TensorLayout& layout, const std::string& name, int features);

    void forward(const float* parameters, Block values) const;
    Symbol write(const float* parameters, Symbol values) const;
    void backward(ConstBlock upstream, float* gradient) const;

private:
    int features_;
    int offset_;
};

} // namespace tabscope
