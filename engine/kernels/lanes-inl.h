// Vector helpers. Highway compiles this header once for each instruction set, hence its toggling guard.
#if defined(TABSCOPE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TABSCOPE_LANES_INL_H
#undef TABSCOPE_LANES_INL_H
#else
#define TABSCOPE_LANES_INL_H
#endif

#include "engine/kernels/block.h"

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, maxLanes>;
using Ints = hn::RebindToSigned<Floats>;
using Vec = hn::Vec<Floats>;
template <int Count>
using Vecs = std::array<Vec, Count>;

inline constexpr int lanes = hn::MaxLanes(Floats());

HWY_INLINE Vec zero() {
    return hn::Zero(Floats());
}

HWY_INLINE Vec splat(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Vec load(const float* from) {
    return hn::LoadU(Floats(), from);
}

HWY_INLINE void store(Vec value, float* to) {
    hn::StoreU(value, Floats(), to);
}

/// Touches only the first `count` floats; the other lanes are 0.
HWY_INLINE Vec loadFirst(const float* from, int count) {
#if HWY_MEM_OPS_MIGHT_FAULT
    if (count == lanes) {
        return load(from);
    }
    std::array<float, lanes> values{};
    std::copy_n(from, count, values.data());
    return load(values.data());
#else
    return hn::MaskedLoad(hn::FirstN(Floats(), count), Floats(), from);
#endif
}

HWY_INLINE void storeFirst(Vec value, float* to, int count) {
#if HWY_MEM_OPS_MIGHT_FAULT
    if (count == lanes) {
        store(value, to);
        return;
    }
    std::array<float, lanes> values{};
    store(value, values.data());
    std::copy_n(values.data(), count, to);
#else
    hn::BlendedStore(value, hn::FirstN(Floats(), count), Floats(), to);
#endif
}

HWY_INLINE float total(Vec value) {
    return hn::GetLane(hn::SumOfLanes(Floats(), value));
}

/// Calls `body(row, real)` for each vector of rows. `real(v)` clears the lanes past the last row, for sums.
template <class Body>
HWY_INLINE void overRows(int rows, const Body& body) {
    int row = 0;
    for (; row + lanes <= rows; row += lanes) {
        body(row, [](Vec value) HWY_ATTR { return value; });
    }
    if (row < rows) {
        const auto mask = hn::FirstN(Floats(), rows - row);
        body(row, [mask](Vec value) HWY_ATTR { return hn::IfThenElseZero(mask, value); });
    }
}

/// Lane i of the result is the total of `sums[i]`, for a third of the cost of totalling each. Overwrites `sums`.
HWY_INLINE Vec totals(Vec* sums) {
#if HWY_TARGET != HWY_SCALAR
    for (int count = lanes / 2; count > 0; count /= 2) {
        for (int pair = 0; pair < count; ++pair) {
            const Vec low = sums[2 * pair];
            const Vec high = sums[2 * pair + 1];
            sums[pair] = hn::ConcatEven(Floats(), high, low) + hn::ConcatOdd(Floats(), high, low);
        }
    }
#endif
    return sums[0];
}

/// 2^power to about 2e-7. Powers beyond ±120 count as ±120.
HWY_INLINE Vec exp2(Vec power) {
    // Adding this rounds to a whole number, and leaves that number in the low bits.
    const Vec rounder = splat(0x1.8p23F);
    const Vec clamped = hn::Min(hn::Max(power, splat(-120)), splat(120));
    const Vec shifted = clamped + rounder;
    const Vec fraction = clamped - (shifted - rounder);
    Vec series = splat(1.3266972e-3F);
    for (const float coefficient : {9.6754599e-3F, 5.5507425e-2F, 2.4022122e-1F, 6.9314694e-1F, 1.0000001F}) {
        series = hn::MulAdd(series, fraction, splat(coefficient));
    }
    const auto exponent = hn::ShiftLeft<23>(hn::BitCast(Ints(), shifted));
    return hn::BitCast(Floats(), hn::BitCast(Ints(), series) + exponent);
}

HWY_INLINE Vec exp(Vec power) {
    return exp2(power * splat(std::numbers::log2e_v<float>));
}

/// The natural logarithm of a positive, normal number, to about 2e-7.
HWY_INLINE Vec log(Vec value) {
    const auto bits = hn::BitCast(Ints(), value);
    const auto exponent = hn::ShiftRight<23>(bits - hn::BitCast(Ints(), splat(std::numbers::sqrt2_v<float> / 2)));
    const Vec mantissa = hn::BitCast(Floats(), bits - hn::ShiftLeft<23>(exponent));
    // log m = 2 atanh((m - 1) / (m + 1))
    const Vec ratio = (mantissa - splat(1)) / (mantissa + splat(1));
    const Vec square = ratio * ratio;
    Vec series = splat(2.0F / 7);
    for (const float coefficient : {2.0F / 5, 2.0F / 3, 2.0F}) {
        series = hn::MulAdd(series, square, splat(coefficient));
    }
    return hn::MulAdd(hn::ConvertTo(Floats(), exponent), splat(std::numbers::ln2_v<float>), series * ratio);
}

HWY_INLINE Vec reciprocal(Vec value) {
    const Vec guess = hn::ApproximateReciprocal(value);
    return guess * hn::NegMulAdd(value, guess, splat(2));
}

HWY_INLINE Vec inverseRoot(Vec value) {
#if HWY_TARGET == HWY_SCALAR
    return splat(1) / hn::Sqrt(value);
#else
    const Vec guess = hn::ApproximateReciprocalSqrt(value);
    return guess * hn::NegMulAdd(value * guess, guess * splat(0.5F), splat(1.5F));
#endif
}

HWY_INLINE Vec logistic(Vec value) {
    return reciprocal(splat(1) + exp2(value * splat(-std::numbers::log2e_v<float>)));
}

} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
