#include "engine/nn/batch_norm.h"

#include "engine/kernels/elementwise.h"

#include <algorithm>

namespace tabscope {

BatchNorm::BatchNorm(TensorLayout& layout, const std::string& name, int features)
    : features_(features),
      scale_(layout.add(name + ".scale", {features}, TensorRole::Offset)),
      shift_(layout.add(name + ".shift", {features}, TensorRole::Offset)),
      mean_(layout.add(name + ".running_mean", {features}, TensorRole::Statistic)),
      variance_(layout.add(name + ".running_var", {features}, TensorRole::Statistic)) {}

void BatchNorm::initialise(Weights& weights, float scale) const {
    std::fill_n(&weights.parameters[scale_], features_, scale);
    std::fill_n(&weights.statistics[variance_], features_, 1.0F);
}

kernels::Affine BatchNorm::forward(const Pass& pass, ConstBlock values) const {
    if (pass.moments != nullptr) {
        kernels::moments(values, pass.moments + mean_, pass.moments + variance_);
        fold(pass.parameters, pass.moments, pass.affine);
    }
    return affine(pass);
}

kernels::Affine BatchNorm::affine(const Pass& pass) const {
    return {pass.affine + mean_, pass.affine + variance_};
}

Symbol BatchNorm::write(const Pass& pass, Symbol values) const {
    const auto [slope, offset] = affine(pass);
    const Symbol scaled = values * perFeature(*values.graph, slope, features_);
    return scaled + perFeature(*values.graph, offset, features_);
}

kernels::NormGradient BatchNorm::gradient(const Pass& pass) const {
    return {pass.moments + mean_, pass.moments + variance_, pass.gradient + scale_, pass.gradient + shift_,
            pass.isPrediction};
}

void BatchNorm::fold(const float* parameters, const float* statistics, float* affine) const {
    kernels::foldNorm({parameters + scale_, parameters + shift_, statistics + mean_, statistics + variance_}, features_,
                      affine + mean_, affine + variance_);
}

void BatchNorm::track(const float* moments, int rows, float momentum, Weights& weights) const {
    const float unbiased = static_cast<float>(rows) / static_cast<float>(std::max(rows - 1, 1));
    const auto blend = [&](int offset, float factor) {
        const std::span running(&weights.statistics[offset], features_);
        kernels::addScaled(running, -momentum, running);
        kernels::addScaled({moments + offset, running.size()}, momentum * factor, running);
    };
    blend(mean_, 1);
    blend(variance_, unbiased);
}

BatchNorm BatchNorm::slice(int first, int count) const {
    BatchNorm part = *this;
    part.features_ = count;
    for (int* offset : {&part.scale_, &part.shift_, &part.mean_, &part.variance_}) {
        *offset += first;
    }
    return part;
}

} // namespace tabscope
