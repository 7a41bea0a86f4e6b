#include "engine/kernels/adam.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/adam.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

void adam(const AdamStep& step, const AdamArrays& arrays) {
    const auto correction = [&](float beta) { return static_cast<float>(1 / (1 - std::pow(double{beta}, step.step))); };
    const Vec scale = splat(step.gradientScale);
    const Vec firstRate = splat(1 - step.beta1);
    const Vec secondRate = splat(1 - step.beta2);
    const Vec secondCorrection = splat(correction(step.beta2));
    const Vec ofMoment = splat(step.rate * step.nu * correction(step.beta1));
    const Vec ofGradient = splat(step.rate * (1 - step.nu));
    const Vec shrink = splat(1 - step.rate * step.weightDecay);
    const Vec averageRate = splat(step.averageRate);
    const AdamArrays to = arrays;

    const auto update = [&](int at, auto read, auto write) HWY_ATTR {
        const Vec gradient = read(to.gradient + at) * scale;
        const Vec oldFirst = read(to.firstMoment + at);
        const Vec oldSecond = read(to.secondMoment + at);
        const Vec first = hn::MulAdd(gradient - oldFirst, firstRate, oldFirst);
        const Vec second = hn::MulAdd(hn::MulSub(gradient, gradient, oldSecond), secondRate, oldSecond);
        const Vec variance = hn::MulAdd(second, secondCorrection, splat(1e-30F));
        const Vec inverseDeviation = reciprocal(hn::MulAdd(variance, inverseRoot(variance), splat(1e-8F)));
        const Vec direction = hn::MulAdd(first, ofMoment, gradient * ofGradient);
        const Vec parameter = hn::NegMulAdd(direction, inverseDeviation, read(to.parameters + at) * shrink);
        write(first, to.firstMoment + at);
        write(second, to.secondMoment + at);
        write(parameter, to.parameters + at);
        if (to.average != nullptr) {
            const Vec average = read(to.average + at);
            write(hn::MulAdd(parameter - average, averageRate, average), to.average + at);
        }
    };
    int at = 0;
    for (; at + lanes <= to.size; at += lanes) {
        update(
            at, [](const float* from) HWY_ATTR { return load(from); },
            [](Vec value, float* into) HWY_ATTR { store(value, into); });
    }
    if (const int rest = to.size - at; rest > 0) {
        update(
            at, [rest](const float* from) HWY_ATTR { return loadFirst(from, rest); },
            [rest](Vec value, float* into) HWY_ATTR { storeFirst(value, into, rest); });
    }
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(adam);
void adam(const AdamStep& step, const AdamArrays& arrays) {
    HWY_DYNAMIC_DISPATCH(adam)(step, arrays);
}

} // namespace tabscope::kernels
#endif
