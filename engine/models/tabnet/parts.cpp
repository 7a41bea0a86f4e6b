#include "engine/models/tabnet/parts.h"

#include <algorithm>

namespace tabscope::tabnet {

Linear Parts::linear(const std::string& name, int inputs, int outputs, Use use) {
    widestInput_ = std::max(widestInput_, inputs);
    return linears_.emplace_back(Linear(layout_, name, inputs, outputs), use).first;
}

BatchNorm Parts::ghostNorm(const std::string& name, int features, float initialScale) {
    return norms_.emplace_back(BatchNorm(layout_, name, features), initialScale).first;
}

void Parts::initialise(Weights& weights, float weightScale, Random& random) const {
    for (const auto& [linear, use] : linears_) {
        // pytorch-tabnet's start.
        const float variance = (use == Use::Glu ? 2.0F : 1.0F) / std::sqrt(static_cast<float>(linear.inputs()));
        linear.initialise(weights, std::sqrt(variance) * (use == Use::Attention ? 1 : weightScale), random);
    }
    for (const auto& [norm, scale] : norms_) {
        norm.initialise(weights, scale);
    }
}

void Parts::fold(const Weights& weights, float* affine) const {
    for (const auto& [norm, scale] : norms_) {
        norm.fold(weights.parameters.data(), weights.statistics.data(), affine);
    }
}

void Parts::track(const float* moments, int rows, float momentum, Weights& weights) const {
    for (const auto& [norm, scale] : norms_) {
        norm.track(moments, rows, momentum, weights);
    }
}

} // namespace tabscope::tabnet
