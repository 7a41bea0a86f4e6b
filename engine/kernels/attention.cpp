#include "engine/kernels/attention.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/attention.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

void priorScores(ConstBlock projected, Affine affine, ConstBlock prior, Block scores) {
    for (int column = 0; column < projected.features; ++column) {
        const Vec slope = splat(affine.slope[column]);
        const Vec offset = splat(affine.offset[column]);
        for (int row = 0; row < projected.rows; row += lanes) {
            const Vec normalised = hn::MulAdd(load(projected[column] + row), slope, offset);
            store(normalised * load(prior[column] + row), scores[column] + row);
        }
    }
}

void priorScoresBackward(ConstBlock projected, Affine affine, ConstBlock prior, Block gradient, Block priorGradient) {
    for (int column = 0; column < projected.features; ++column) {
        const Vec slope = splat(affine.slope[column]);
        const Vec offset = splat(affine.offset[column]);
        for (int row = 0; row < projected.rows; row += lanes) {
            const Vec normalised = hn::MulAdd(load(projected[column] + row), slope, offset);
            const Vec upstream = load(gradient[column] + row);
            store(hn::MulAdd(upstream, normalised, load(priorGradient[column] + row)), priorGradient[column] + row);
            store(upstream * load(prior[column] + row), gradient[column] + row);
        }
    }
}

void applyMask(const Masking& masking, Block masked, Block nextPrior) {
    const auto [features, mask, prior, gamma] = masking;
    const int width = features.features / mask.features;
    for (int column = 0; column < mask.features; ++column) {
        for (int row = 0; row < mask.rows; row += lanes) {
            store(load(prior[column] + row) * (splat(gamma) - load(mask[column] + row)), nextPrior[column] + row);
        }
        for (int feature = column * width; feature < (column + 1) * width; ++feature) {
            for (int row = 0; row < mask.rows; row += lanes) {
                store(load(mask[column] + row) * load(features[feature] + row), masked[feature] + row);
            }
        }
    }
}

float applyMaskBackward(const Masking& masking, float entropyWeight, const MaskingGradients& gradients) {
    const int rows = masking.mask.rows;
    const int width = masking.features.features / masking.mask.features;
    const Vec gamma = splat(masking.gamma);
    Vec entropy = zero();
    for (int column = 0; column < masking.mask.features; ++column) {
        const float* mask = masking.mask[column];
        const float* prior = masking.prior[column];
        float* ofPrior = gradients.prior[column];
        float* ofMask = gradients.mask[column];
        overRows(rows, [&](int row, auto real) HWY_ATTR {
            const Vec weight = load(mask + row);
            const Vec logarithm = log(weight + splat(1e-15F));
            entropy -= real(weight * logarithm);
            // The entropy's slope is −log − 1, but the simplex map's backward pass cancels any constant.
            const Vec ofNextPrior = load(ofPrior + row);
            store(hn::NegMulAdd(ofNextPrior, load(prior + row), logarithm * splat(-entropyWeight)), ofMask + row);
            store(ofNextPrior * (gamma - weight), ofPrior + row);
        });
        for (int feature = column * width; feature < (column + 1) * width; ++feature) {
            const float* value = masking.features[feature];
            const float* ofMasked = gradients.masked[feature];
            float* ofValue = gradients.features[feature];
            for (int row = 0; row < rows; row += lanes) {
                const Vec upstream = load(ofMasked + row);
                store(hn::MulAdd(upstream, load(value + row), load(ofMask + row)), ofMask + row);
                store(hn::MulAdd(upstream, load(mask + row), load(ofValue + row)), ofValue + row);
            }
        }
    }
    return total(entropy);
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(priorScores);
void priorScores(ConstBlock projected, Affine affine, ConstBlock prior, Block scores) {
    HWY_DYNAMIC_DISPATCH(priorScores)(projected, affine, prior, scores);
}

HWY_EXPORT(priorScoresBackward);
void priorScoresBackward(ConstBlock projected, Affine affine, ConstBlock prior, Block gradient, Block priorGradient) {
    HWY_DYNAMIC_DISPATCH(priorScoresBackward)(projected, affine, prior, gradient, priorGradient);
}

HWY_EXPORT(applyMask);
void applyMask(const Masking& masking, Block masked, Block nextPrior) {
    HWY_DYNAMIC_DISPATCH(applyMask)(masking, masked, nextPrior);
}

HWY_EXPORT(applyMaskBackward);
float applyMaskBackward(const Masking& masking, float entropyWeight, const MaskingGradients& gradients) {
    return HWY_DYNAMIC_DISPATCH(applyMaskBackward)(masking, entropyWeight, gradients);
}

} // namespace tabscope::kernels
#endif
