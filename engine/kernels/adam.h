#pragma once

namespace tabscope::kernels {

/// One step of quasi-hyperbolic Adam with decoupled weight decay. With `nu` = 1 it is AdamW.
struct AdamStep {
    float rate = 0;
    float weightDecay = 0;
    float beta1 = 0;
    float beta2 = 0;
    float nu = 1; ///< The share of the first moment in the update; the rest is the gradient itself.
    float gradientScale = 1;
    float averageRate = 1; ///< How far the moving average moves towards the new parameters.
    int step = 1;          ///< From 1, for the moments' bias correction.
};

/// Arrays of `size` floats, with no padding.
struct AdamArrays {
    const float* gradient = nullptr;
    float* parameters = nullptr;
    float* firstMoment = nullptr;
    float* secondMoment = nullptr;
    float* average = nullptr; ///< Null if none is kept.
    int size = 0;
};

void adam(const AdamStep& step, const AdamArrays& arrays);

} // namespace tabscope::kernels
