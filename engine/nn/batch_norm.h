#pragma once

#include "engine/nn/graph.h"
#include "engine/nn/pass.h"
#include "engine/nn/weights.h"

namespace tabscope {

/// Batch norm. It is ghost batch norm when each Pass is a virtual batch. The kernels apply it, fused with what follows.
class BatchNorm {
public:
    BatchNorm(TensorLayout& layout, const std::string& name, int features);

    void initialise(Weights& weights, float scale) const;
    /// Returns the norm's slopes and offsets. Training computes them from `values`. Inference uses those that `fold`
    /// computed from the running statistics.
    kernels::Affine forward(const Pass& pass, ConstBlock values) const;
    kernels::Affine affine(const Pass& pass) const;
    Symbol write(const Pass& pass, Symbol values) const;
    kernels::NormGradient gradient(const Pass& pass) const;

    /// Reduces the norm at the given statistics to slopes and offsets.
    void fold(const float* parameters, const float* statistics, float* affine) const;
    /// Moves the running statistics towards those of a batch of `rows`.
    void track(const float* moments, int rows, float momentum, Weights& weights) const;

    /// The same norm, for some of its features.
    BatchNorm slice(int first, int count) const;

private:
    int features_;
    int scale_;
    int shift_;
    int mean_;
    int variance_;
};

} // namespace tabscope
