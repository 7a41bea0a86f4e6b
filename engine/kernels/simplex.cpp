#include "engine/kernels/simplex.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/simplex.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

/// Each family gives a weight and its slope at a distance `excess` ≥ 0 above the threshold, and a Newton step.
/// The step is taken on the norm of the excesses, which is convex and nearly straight, so it never overshoots.
struct Sparsemax {
    static Vec weight(Vec excess) { return excess; }
    static Vec slope(Vec excess) { return hn::IfThenElseZero(excess > zero(), splat(1)); }
    static Vec slopeAt(Vec weight) { return slope(weight); }
    static Vec step(Vec weights, Vec slopes) { return (weights - splat(1)) / slopes; }
};

struct Entmax15 {
    static Vec weight(Vec excess) { return excess * excess; }
    static Vec slope(Vec excess) { return excess; }
    static Vec slopeAt(Vec weight) { return weight * inverseRoot(hn::Max(weight, splat(1e-30F))); }
    static Vec step(Vec weights, Vec slopes) { return (weights - hn::Sqrt(weights)) / slopes; }
};

struct AlphaEntmax {
    float alpha;

    static Vec power(Vec base, float exponent) {
        return hn::IfThenElseZero(base > zero(), exp(log(hn::Max(base, splat(1e-30F))) * splat(exponent)));
    }
    Vec weight(Vec excess) const { return power(excess, 1 / (alpha - 1)); }
    Vec slope(Vec excess) const { return power(excess, 1 / (alpha - 1) - 1); }
    Vec slopeAt(Vec weight) const { return power(weight, 2 - alpha); }
    Vec step(Vec weights, Vec slopes) const { return (weights - power(weights, 2 - alpha)) / slopes; }
};

struct Softmax {
    static Vec slopeAt(Vec weight) { return weight; }
};

/// Shifts one vector of rows so that its largest score is 0, and scales it.
void centre(Block scores, float scale) {
    Vec largest = load(scores[0]);
    for (int feature = 1; feature < scores.features; ++feature) {
        largest = hn::Max(largest, load(scores[feature]));
    }
    for (int feature = 0; feature < scores.features; ++feature) {
        store((load(scores[feature]) - largest) * splat(scale), scores[feature]);
    }
}

template <class Weight>
HWY_INLINE void normalise(Block scores, const Weight& weight) {
    Vec sum = zero();
    for (int feature = 0; feature < scores.features; ++feature) {
        const Vec value = weight(load(scores[feature]));
        store(value, scores[feature]);
        sum += value;
    }
    const Vec share = splat(1) / sum;
    for (int feature = 0; feature < scores.features; ++feature) {
        store(load(scores[feature]) * share, scores[feature]);
    }
}

template <class Family>
void entmax(const Family& family, Block scores) {
    constexpr int mostPasses = 40;
    Vec threshold = splat(-1);
    auto climbing = hn::FirstN(Floats(), scores.rows);
    for (int pass = 0; pass < mostPasses && !hn::AllFalse(Floats(), climbing); ++pass) {
        Vec weights = zero();
        Vec slopes = zero();
        for (int feature = 0; feature < scores.features; ++feature) {
            const Vec excess = hn::Max(load(scores[feature]) - threshold, zero());
            weights += family.weight(excess);
            slopes += family.slope(excess);
        }
        // A row that has converged takes no more steps, so its result does not depend on the other rows.
        const Vec step = hn::IfThenElseZero(climbing, family.step(weights, slopes));
        threshold += step;
        climbing = hn::And(step > splat(1e-7F), weights > splat(1.0001F));
    }
    normalise(scores, [&](Vec score) HWY_ATTR { return family.weight(hn::Max(score - threshold, zero())); });
}

void simplex(float alpha, Block scores) {
    for (int row = 0; row < scores.rows; row += lanes) {
        const Block part = scores.rowRange(row, std::min(lanes, scores.rows - row));
        centre(part, alpha == softmaxAlpha ? 1 : alpha - 1);
        if (alpha == softmaxAlpha) {
            normalise(part, [](Vec score) HWY_ATTR { return exp(score); });
        } else if (alpha == entmaxAlpha) {
            entmax(Entmax15(), part);
        } else if (alpha == sparsemaxAlpha) {
            entmax(Sparsemax(), part);
        } else {
            entmax(AlphaEntmax{alpha}, part);
        }
    }
}

template <class Family>
void projectGradient(const Family& family, ConstBlock weights, Block gradient) {
    for (int row = 0; row < weights.rows; row += lanes) {
        Vec slopes = zero();
        Vec weighted = zero();
        for (int feature = 0; feature < weights.features; ++feature) {
            const Vec slope = family.slopeAt(load(weights[feature] + row));
            slopes += slope;
            weighted = hn::MulAdd(slope, load(gradient[feature] + row), weighted);
        }
        const Vec mean = weighted / slopes;
        for (int feature = 0; feature < weights.features; ++feature) {
            const Vec slope = family.slopeAt(load(weights[feature] + row));
            store(slope * (load(gradient[feature] + row) - mean), gradient[feature] + row);
        }
    }
}

void simplexBackward(float alpha, ConstBlock weights, Block gradient) {
    if (alpha == softmaxAlpha) {
        projectGradient(Softmax(), weights, gradient);
    } else if (alpha == entmaxAlpha) {
        projectGradient(Entmax15(), weights, gradient);
    } else if (alpha == sparsemaxAlpha) {
        projectGradient(Sparsemax(), weights, gradient);
    } else {
        projectGradient(AlphaEntmax{alpha}, weights, gradient);
    }
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(simplex);
void simplex(float alpha, Block scores) {
    HWY_DYNAMIC_DISPATCH(simplex)(alpha, scores);
}

HWY_EXPORT(simplexBackward);
void simplexBackward(float alpha, ConstBlock weights, Block gradient) {
    HWY_DYNAMIC_DISPATCH(simplexBackward)(alpha, weights, gradient);
}

} // namespace tabscope::kernels
#endif
