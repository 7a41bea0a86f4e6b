#include "engine/kernels/gates.h"

#include "engine/kernels/simplex.h"
#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/gates.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

struct Gate {
    Vec open;
    Vec slope;
};

/// ((√(8 − u²) + u) / 4)² is 1/2 + u √(8 − u²) / 8, which needs one inverse root for itself and its slope.
HWY_INLINE Gate entmaxGate(Vec distance) {
    const Vec clamped = hn::Min(hn::Max(distance, splat(-2)), splat(2));
    const Vec rest = hn::NegMulAdd(clamped, clamped, splat(8));
    const Vec root = inverseRoot(rest);
    return {hn::MulAdd(clamped * splat(0.125F), rest * root, splat(0.5F)),
            hn::MulSub(rest, splat(0.25F), splat(1)) * root};
}

HWY_INLINE Gate sparsemaxGate(Vec distance) {
    const Vec open = hn::MulAdd(distance, splat(0.5F), splat(0.5F));
    return {hn::Min(hn::Max(open, zero()), splat(1)), hn::IfThenElseZero(hn::Abs(distance) < splat(1), splat(0.5F))};
}

HWY_INLINE Gate logisticGate(Vec distance) {
    const Vec open = logistic(distance);
    return {open, hn::NegMulAdd(open, open, open)};
}

/// No closed form exists, so this runs the simplex map on two scores.
Gate alphaGate(float alpha, Vec distance) {
    std::array<float, 2 * lanes> weights{};
    std::array<float, 2 * lanes> gradient{};
    store(distance, weights.data());
    store(splat(1), gradient.data());
    simplex(alpha, {weights.data(), 2, lanes, lanes});
    simplexBackward(alpha, {weights.data(), 2, lanes, lanes}, {gradient.data(), 2, lanes, lanes});
    return {load(weights.data()), load(gradient.data())};
}

template <class Function>
HWY_INLINE void applyGates(const Splits& splits, Block open, Block slopes, const Function& function) {
    for (int level = 0; level < open.features; ++level) {
        const Vec scale = splat(splits.inverseTemperatures[level]);
        const Vec offset = splat(splits.thresholds[level]) * scale;
        const float* values = splits.values[level];
        float* toOpen = open[level];
        const auto gateAt = [&](int row) HWY_ATTR { return function(hn::MulSub(load(values + row), scale, offset)); };
        if (slopes.empty()) {
            overRows(open.rows, [&](int row, auto real) HWY_ATTR { store(real(gateAt(row).open), toOpen + row); });
            continue;
        }
        float* toSlope = slopes[level];
        overRows(open.rows, [&](int row, auto real) HWY_ATTR {
            const Gate gate = gateAt(row);
            store(real(gate.open), toOpen + row);
            store(real(gate.slope), toSlope + row);
        });
    }
}

void gates(const Splits& splits, Block open, Block slopes) {
    if (splits.alpha == entmaxAlpha) {
        applyGates(splits, open, slopes, [](Vec distance) HWY_ATTR { return entmaxGate(distance); });
    } else if (splits.alpha == sparsemaxAlpha) {
        applyGates(splits, open, slopes, [](Vec distance) HWY_ATTR { return sparsemaxGate(distance); });
    } else if (splits.alpha == softmaxAlpha) {
        applyGates(splits, open, slopes, [](Vec distance) HWY_ATTR { return logisticGate(distance); });
    } else {
        applyGates(splits, open, slopes, [&](Vec distance) HWY_ATTR { return alphaGate(splits.alpha, distance); });
    }
}

void gatesBackward(const Splits& splits, ConstBlock slopes, ConstBlock openGradient, const SplitGradients& gradients) {
    for (int level = 0; level < slopes.features; ++level) {
        const Vec scale = splat(splits.inverseTemperatures[level]);
        const Vec threshold = splat(splits.thresholds[level]);
        const float* values = splits.values[level];
        const float* slope = slopes[level];
        const float* upstream = openGradient[level];
        float* toValues = gradients.values[level];
        Vec ofThreshold = zero();
        Vec ofTemperature = zero();
        overRows(slopes.rows, [&](int row, auto real) HWY_ATTR {
            const Vec ofValue = real(load(upstream + row) * load(slope + row) * scale);
            ofThreshold -= ofValue;
            ofTemperature = hn::MulAdd(ofValue, real(threshold - load(values + row)), ofTemperature);
            store(ofValue, toValues + row);
        });
        gradients.thresholds[level] = total(ofThreshold);
        gradients.logTemperatures[level] = total(ofTemperature);
    }
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(gates);
void gates(const Splits& splits, Block open, Block slopes) {
    HWY_DYNAMIC_DISPATCH(gates)(splits, open, slopes);
}

HWY_EXPORT(gatesBackward);
void gatesBackward(const Splits& splits, ConstBlock slopes, ConstBlock openGradient, const SplitGradients& gradients) {
    HWY_DYNAMIC_DISPATCH(gatesBackward)(splits, slopes, openGradient, gradients);
}

} // namespace tabscope::kernels
#endif
