#pragma once

#include "engine/nn/graph.h"
#include "engine/nn/pass.h"
#include "engine/nn/weights.h"

namespace tabscope {

/// y = W x, with W stored as outputs x inputs.
class Linear {
public:
    Linear(TensorLayout& layout, const std::string& name, int inputs, int outputs);

    int inputs() const { return inputs_; }
    int outputs() const { return outputs_; }
    void initialise(Weights& weights, float deviation, Random& random) const;

    void forward(const Pass& pass, ConstBlock input, Block output) const;
    Symbol write(const Pass& pass, Symbol input) const;
    void backward(const Pass& pass, ConstBlock input, ConstBlock upstream, Block inputGradient, Write write) const;

    /// The same layer, for some of its outputs.
    Linear slice(int first, int count) const;

private:
    int inputs_;
    int outputs_;
    int weights_;
};

} // namespace tabscope
