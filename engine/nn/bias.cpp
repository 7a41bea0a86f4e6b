#include "engine/nn/bias.h"

#include "engine/kernels/elementwise.h"

namespace tabscope {

Bias::Bias(TensorLayout& layout, const std::string& name, int features)
    : features_(features), offset_(features > 0 ? layout.add(name + ".bias", {features}, TensorRole::Offset) : 0) {}

void Bias::forward(const float* parameters, Block values) const {
    kernels::addOffsets(parameters + offset_, values.slice(0, features_));
}

Symbol Bias::write(const float* parameters, Symbol values) const {
    return features_ > 0 ? values + perFeature(*values.graph, parameters + offset_, features_) : values;
}

void Bias::backward(ConstBlock upstream, float* gradient) const {
    kernels::addRowSums(upstream.slice(0, features_), gradient + offset_);
}

} // namespace tabscope
