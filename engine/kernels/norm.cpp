#include "engine/kernels/norm.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/norm.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

constexpr float residualScale = std::numbers::sqrt2_v<float> / 2;

/// The means of `term(value, i)` over the rows of up to `lanes` features, one in each lane.
template <class Term>
HWY_INLINE Vec rowMeans(ConstBlock values, const Term& term) {
    Vecs<lanes> sums;
    for (int i = 0; i < lanes; ++i) {
        Vec sum = zero();
        overRows(i < values.features ? values.rows : 0,
                 [&](int row, auto real) HWY_ATTR { sum += real(term(load(values[i] + row), i)); });
        sums[i] = sum;
    }
    return totals(sums.data()) / splat(static_cast<float>(values.rows));
}

void moments(ConstBlock values, float* mean, float* variance) {
    for (int first = 0; first < values.features; first += lanes) {
        const ConstBlock part = values.slice(first, std::min(lanes, values.features - first));
        const auto itself = [](Vec value, int /*i*/) HWY_ATTR { return value; };
        const auto squaredDistance = [&](Vec value, int i) HWY_ATTR {
            const Vec distance = value - splat(mean[first + i]);
            return distance * distance;
        };
        storeFirst(rowMeans(part, itself), mean + first, part.features);
        storeFirst(rowMeans(part, squaredDistance), variance + first, part.features);
    }
}

/// In full precision: small virtual batches magnify an error here.
HWY_INLINE Vec inverseDeviations(const float* variance, int count) {
    return splat(1) / hn::Sqrt(loadFirst(variance, count) + splat(normEpsilon));
}

void foldNorm(const NormValues& norm, int features, float* slope, float* offset) {
    for (int first = 0; first < features; first += lanes) {
        const int count = std::min(lanes, features - first);
        const Vec inverseDeviation = inverseDeviations(norm.variance + first, count);
        const Vec slopes = loadFirst(norm.scale + first, count) * inverseDeviation;
        storeFirst(slopes, slope + first, count);
        storeFirst(hn::NegMulAdd(slopes, loadFirst(norm.mean + first, count), loadFirst(norm.shift + first, count)),
                   offset + first, count);
    }
}

void applyAffine(ConstBlock values, Affine affine, Block result) {
    for (int feature = 0; feature < values.features; ++feature) {
        const Vec slope = splat(affine.slope[feature]);
        const Vec offset = splat(affine.offset[feature]);
        for (int row = 0; row < values.rows; row += lanes) {
            store(hn::MulAdd(load(values[feature] + row), slope, offset), result[feature] + row);
        }
    }
}

/// The sums that a norm's backward pass needs, for up to `lanes` features, which are then finished together.
struct NormSums {
    Vecs<lanes> gradients;
    Vecs<lanes> products; ///< Of the gradient and the centred value.

    void finish(int first, int count, ConstBlock values, Affine affine, const NormGradient& norm, Block gradient) {
        std::fill(gradients.begin() + count, gradients.end(), zero());
        std::fill(products.begin() + count, products.end(), zero());
        const Vec sum = totals(gradients.data());
        const Vec inverseDeviation = inverseDeviations(norm.variance + first, count);
        const Vec scaleGradient = totals(products.data()) * inverseDeviation;
        storeFirst(loadFirst(norm.shift + first, count) + sum, norm.shift + first, count);
        storeFirst(loadFirst(norm.scale + first, count) + scaleGradient, norm.scale + first, count);

        const float shareOfRow = norm.isFixed ? 0 : 1.0F / static_cast<float>(values.rows);
        const Vec share = loadFirst(affine.slope + first, count) * splat(-shareOfRow);
        const Vec pull = share * scaleGradient * inverseDeviation;
        std::array<float, lanes> pulls{};
        std::array<float, lanes> offsets{};
        store(pull, pulls.data());
        store(hn::NegMulAdd(pull, loadFirst(norm.mean + first, count), share * sum), offsets.data());
        for (int i = 0; i < count; ++i) {
            const Vec slope = splat(affine.slope[first + i]);
            const Vec valueSlope = splat(pulls[i]);
            const Vec offset = splat(offsets[i]);
            const float* value = values[first + i];
            float* run = gradient[first + i];
            for (int row = 0; row < values.rows; row += lanes) {
                store(hn::MulAdd(load(run + row), slope, hn::MulAdd(load(value + row), valueSlope, offset)), run + row);
            }
        }
    }
};

void normBackward(ConstBlock values, Affine affine, const NormGradient& norm, Block gradient) {
    for (int first = 0; first < values.features; first += lanes) {
        const int count = std::min(lanes, values.features - first);
        NormSums sums;
        for (int i = 0; i < count; ++i) {
            const Vec mean = splat(norm.mean[first + i]);
            Vec sum = zero();
            Vec product = zero();
            overRows(values.rows, [&](int row, auto real) HWY_ATTR {
                const Vec part = real(load(gradient[first + i] + row));
                sum += part;
                product = hn::MulAdd(part, real(load(values[first + i] + row) - mean), product);
            });
            sums.gradients[i] = sum;
            sums.products[i] = product;
        }
        sums.finish(first, count, values, affine, norm, gradient);
    }
}

/// One output of a GLU layer: its value and its gate, after the norm.
struct GluUnit {
    GluUnit(const Glu& layer, int unit) : GluUnit(layer, unit, unit + layer.projected.features / 2) {}
    GluUnit(const Glu& layer, int unit, int gateUnit)
        : values(layer.projected[unit]),
          gates(layer.projected[gateUnit]),
          kept(layer.dropout[unit]),
          valueSlope(splat(layer.affine.slope[unit])),
          valueOffset(splat(layer.affine.offset[unit])),
          gateSlope(splat(-std::numbers::log2e_v<float> * layer.affine.slope[gateUnit])),
          gateOffset(splat(-std::numbers::log2e_v<float> * layer.affine.offset[gateUnit])) {}

    Vec value(int row) const { return hn::MulAdd(load(values + row), valueSlope, valueOffset); }
    Vec gate(int row) const {
        return reciprocal(splat(1) + exp2(hn::MulAdd(load(gates + row), gateSlope, gateOffset)));
    }

    const float* values;
    const float* gates;
    const float* kept;
    Vec valueSlope;
    Vec valueOffset;
    Vec gateSlope;
    Vec gateOffset;
};

void glu(const Glu& layer, ConstBlock input, Block output) {
    const bool residual = layer.residual;
    for (int feature = 0; feature < output.features; ++feature) {
        const GluUnit unit(layer, layer.firstUnit + feature);
        const float* skipped = residual ? input[feature] : nullptr;
        float* result = output[feature];
        for (int row = 0; row < output.rows; row += lanes) {
            const Vec value = unit.value(row) * load(unit.kept + row);
            const Vec gate = unit.gate(row);
            store(residual ? hn::MulAdd(value, gate, load(skipped + row)) * splat(residualScale) : value * gate,
                  result + row);
        }
    }
}

void gluBackward(const Glu& layer, const NormGradient& norm, Block gradient, Block projectedGradient) {
    const int width = layer.projected.features / 2;
    const Vec scale = splat(layer.residual ? residualScale : 1);
    const int end = layer.firstUnit + gradient.features;
    for (int first = layer.firstUnit; first < end; first += lanes) {
        const int count = std::min(lanes, end - first);
        NormSums valueSums;
        NormSums gateSums;
        for (int i = 0; i < count; ++i) {
            const int feature = first + i;
            const GluUnit unit(layer, feature);
            const Vec valueMean = splat(norm.mean[feature]);
            const Vec gateMean = splat(norm.mean[feature + width]);
            float* upstream = gradient[feature - layer.firstUnit];
            float* toValue = projectedGradient[feature];
            float* toGate = projectedGradient[feature + width];
            Vecs<4> sums = {zero(), zero(), zero(), zero()};
            overRows(gradient.rows, [&](int row, auto real) HWY_ATTR {
                const Vec scaled = load(upstream + row) * scale;
                const Vec gate = unit.gate(row);
                const Vec ofValue = real(scaled * load(unit.kept + row) * gate);
                const Vec ofProduct = ofValue * unit.value(row);
                const Vec ofGate = real(hn::NegMulAdd(ofProduct, gate, ofProduct));
                sums[0] += ofValue;
                sums[1] = hn::MulAdd(ofValue, real(load(unit.values + row) - valueMean), sums[1]);
                sums[2] += ofGate;
                sums[3] = hn::MulAdd(ofGate, real(load(unit.gates + row) - gateMean), sums[3]);
                store(scaled, upstream + row);
                store(ofValue, toValue + row);
                store(ofGate, toGate + row);
            });
            valueSums.gradients[i] = sums[0];
            valueSums.products[i] = sums[1];
            gateSums.gradients[i] = sums[2];
            gateSums.products[i] = sums[3];
        }
        valueSums.finish(first, count, layer.projected, layer.affine, norm, projectedGradient);
        gateSums.finish(first + width, count, layer.projected, layer.affine, norm, projectedGradient);
    }
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(moments);
void moments(ConstBlock values, float* mean, float* variance) {
    HWY_DYNAMIC_DISPATCH(moments)(values, mean, variance);
}

HWY_EXPORT(foldNorm);
void foldNorm(const NormValues& norm, int features, float* slope, float* offset) {
    HWY_DYNAMIC_DISPATCH(foldNorm)(norm, features, slope, offset);
}

HWY_EXPORT(applyAffine);
void applyAffine(ConstBlock values, Affine affine, Block result) {
    HWY_DYNAMIC_DISPATCH(applyAffine)(values, affine, result);
}

HWY_EXPORT(normBackward);
void normBackward(ConstBlock values, Affine affine, const NormGradient& norm, Block gradient) {
    HWY_DYNAMIC_DISPATCH(normBackward)(values, affine, norm, gradient);
}

HWY_EXPORT(glu);
void glu(const Glu& layer, ConstBlock input, Block output) {
    HWY_DYNAMIC_DISPATCH(glu)(layer, input, output);
}

HWY_EXPORT(gluBackward);
void gluBackward(const Glu& layer, const NormGradient& norm, Block gradient, Block projectedGradient) {
    HWY_DYNAMIC_DISPATCH(gluBackward)(layer, norm, gradient, projectedGradient);
}

} // namespace tabscope::kernels
#endif
