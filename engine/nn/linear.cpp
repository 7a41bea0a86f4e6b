#include "engine/nn/linear.h"

#include "engine/kernels/product.h"

#include <algorithm>

namespace tabscope {

Linear::Linear(TensorLayout& layout, const std::string& name, int inputs, int outputs)
    : inputs_(inputs),
      outputs_(outputs),
      weights_(layout.add(name + ".weight", {outputs, inputs}, TensorRole::Weight)) {}

void Linear::initialise(Weights& weights, float deviation, Random& random) const {
    std::generate_n(&weights.parameters[weights_], inputs_ * outputs_, [&] { return deviation * random.normal(); });
}

void Linear::forward(const Pass& pass, ConstBlock input, Block output) const {
    kernels::multiply({pass.parameters + weights_, inputs_, 1}, input, output, Write::Assign);
}

Symbol Linear::write(const Pass& pass, Symbol input) const {
    const std::span weights(pass.parameters + weights_, inputs_ * outputs_);
    return matrixProduct(input.graph->constant(weights, {outputs_, inputs_}), input);
}

void Linear::backward(const Pass& pass, ConstBlock input, ConstBlock upstream, Block inputGradient, Write write) const {
    if (!pass.isPrediction) {
        // The weights' gradient is a sum over rows, so this product wants the inputs, not the rows, in the lanes.
        const Block transposed{pass.transposed->all().data, input.rows, inputs_, kernels::padded(inputs_)};
        kernels::transpose(input, transposed);
        kernels::multiply(kernels::asFactor(upstream), transposed,
                          {pass.gradient + weights_, outputs_, inputs_, inputs_}, Write::Add);
    }
    kernels::multiply({pass.parameters + weights_, 1, inputs_}, upstream, inputGradient, write);
}

Linear Linear::slice(int first, int count) const {
    Linear part = *this;
    part.outputs_ = count;
    part.weights_ += first * inputs_;
    return part;
}

} // namespace tabscope
