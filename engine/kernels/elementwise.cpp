#include "engine/kernels/elementwise.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/elementwise.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

void fill(Block block, float value) {
    for (int feature = 0; feature < block.features; ++feature) {
        std::fill_n(block[feature], block.rows, value);
    }
}

void copy(ConstBlock from, Block to) {
    for (int feature = 0; feature < from.features; ++feature) {
        std::copy_n(from[feature], from.rows, to[feature]);
    }
}

void addScaled(std::span<const float> from, float factor, std::span<float> to) {
    const int size = static_cast<int>(from.size());
    int at = 0;
    for (; at + lanes <= size; at += lanes) {
        store(hn::MulAdd(load(&from[at]), splat(factor), load(&to[at])), &to[at]);
    }
    if (const int rest = size - at; rest > 0) {
        storeFirst(hn::MulAdd(loadFirst(&from[at], rest), splat(factor), loadFirst(&to[at], rest)), &to[at], rest);
    }
}

float sumOfSquares(std::span<const float> values) {
    const int size = static_cast<int>(values.size());
    Vec sum = zero();
    for (int at = 0; at < size; at += lanes) {
        const Vec value = at + lanes <= size ? load(&values[at]) : loadFirst(&values[at], size - at);
        sum = hn::MulAdd(value, value, sum);
    }
    return total(sum);
}

void addBlock(ConstBlock from, float factor, Block to) {
    for (int feature = 0; feature < from.features; ++feature) {
        for (int row = 0; row < from.rows; row += lanes) {
            store(hn::MulAdd(load(from[feature] + row), splat(factor), load(to[feature] + row)), to[feature] + row);
        }
    }
}

void scale(Block values, float factor) {
    for (int feature = 0; feature < values.features; ++feature) {
        for (int row = 0; row < values.rows; row += lanes) {
            store(load(values[feature] + row) * splat(factor), values[feature] + row);
        }
    }
}

void addOffsets(const float* offsets, Block values) {
    for (int feature = 0; feature < values.features; ++feature) {
        const Vec offset = splat(offsets[feature]);
        for (int row = 0; row < values.rows; row += lanes) {
            store(load(values[feature] + row) + offset, values[feature] + row);
        }
    }
}

void addRowSums(ConstBlock values, float* sums) {
    for (int feature = 0; feature < values.features; ++feature) {
        Vec sum = zero();
        overRows(values.rows, [&](int row, auto real) HWY_ATTR { sum += real(load(values[feature] + row)); });
        sums[feature] += total(sum);
    }
}

void applyDropout(ConstBlock values, Dropout dropout, Block result) {
    for (int feature = 0; feature < values.features; ++feature) {
        const float* kept = dropout[feature];
        for (int row = 0; row < values.rows; row += lanes) {
            store(load(values[feature] + row) * load(kept + row), result[feature] + row);
        }
    }
}

void relu(ConstBlock values, Block result, Write write) {
    for (int feature = 0; feature < values.features; ++feature) {
        for (int row = 0; row < values.rows; row += lanes) {
            const Vec positive = hn::ZeroIfNegative(load(values[feature] + row));
            store(write == Write::Add ? positive + load(result[feature] + row) : positive, result[feature] + row);
        }
    }
}

void reluBackward(ConstBlock values, ConstBlock upstream, Block gradient) {
    for (int feature = 0; feature < values.features; ++feature) {
        for (int row = 0; row < values.rows; row += lanes) {
            const auto active = load(values[feature] + row) > zero();
            store(hn::IfThenElseZero(active, load(upstream[feature] + row)), gradient[feature] + row);
        }
    }
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(fill);
void fill(Block block, float value) {
    HWY_DYNAMIC_DISPATCH(fill)(block, value);
}

HWY_EXPORT(copy);
void copy(ConstBlock from, Block to) {
    HWY_DYNAMIC_DISPATCH(copy)(from, to);
}

HWY_EXPORT(addScaled);
void addScaled(std::span<const float> from, float factor, std::span<float> to) {
    HWY_DYNAMIC_DISPATCH(addScaled)(from, factor, to);
}

HWY_EXPORT(sumOfSquares);
float sumOfSquares(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(sumOfSquares)(values);
}

HWY_EXPORT(addBlock);
void addBlock(ConstBlock from, float factor, Block to) {
    HWY_DYNAMIC_DISPATCH(addBlock)(from, factor, to);
}

HWY_EXPORT(scale);
void scale(Block values, float factor) {
    HWY_DYNAMIC_DISPATCH(scale)(values, factor);
}

HWY_EXPORT(addOffsets);
void addOffsets(const float* offsets, Block values) {
    HWY_DYNAMIC_DISPATCH(addOffsets)(offsets, values);
}

HWY_EXPORT(addRowSums);
void addRowSums(ConstBlock values, float* sums) {
    HWY_DYNAMIC_DISPATCH(addRowSums)(values, sums);
}

HWY_EXPORT(applyDropout);
void applyDropout(ConstBlock values, Dropout dropout, Block result) {
    HWY_DYNAMIC_DISPATCH(applyDropout)(values, dropout, result);
}

HWY_EXPORT(relu);
void relu(ConstBlock values, Block result, Write write) {
    HWY_DYNAMIC_DISPATCH(relu)(values, result, write);
}

HWY_EXPORT(reluBackward);
void reluBackward(ConstBlock values, ConstBlock upstream, Block gradient) {
    HWY_DYNAMIC_DISPATCH(reluBackward)(values, upstream, gradient);
}

} // namespace tabscope::kernels
#endif
