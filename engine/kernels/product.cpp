#include "engine/kernels/product.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/product.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

constexpr bool manyRegisters = HWY_TARGET <= HWY_AVX3 || HWY_ARCH_ARM_A64;
constexpr int widestPanel = manyRegisters ? 4 : 2;
/// So that a panel of the right factor stays in the first-level cache.
constexpr int innerBlock = 128;

/// Keeps Height x Width vectors of the result in registers. The last vector has `lastLanes` rows.
template <int Height, int Width>
HWY_INLINE void multiplyTile(Factor left, ConstBlock right, Block result, Write write, int lastLanes) {
    std::array<Vecs<Width>, Height> sums;
    for (auto& line : sums) {
        line.fill(zero());
    }
    const std::ptrdiff_t outerStep = left.outerStep;
    const float* factors = left.data;
    const float* values = right.data;
    for (int k = 0; k < right.features; ++k, factors += left.innerStep, values += right.stride) {
        Vecs<Width> line;
        for (int j = 0; j < Width; ++j) {
            line[j] = load(values + j * lanes);
        }
        for (int i = 0; i < Height; ++i) {
            const Vec factor = splat(factors[i * outerStep]);
            for (int j = 0; j < Width; ++j) {
                sums[i][j] = hn::MulAdd(factor, line[j], sums[i][j]);
            }
        }
    }
#pragma GCC unroll 8
    for (int i = 0; i < Height; ++i) {
#pragma GCC unroll 4
        for (int j = 0; j < Width; ++j) {
            float* to = result[i] + j * lanes;
            if (j + 1 < Width || lastLanes == lanes) {
                store(write == Write::Add ? sums[i][j] + load(to) : sums[i][j], to);
            } else {
                storeFirst(write == Write::Add ? sums[i][j] + loadFirst(to, lastLanes) : sums[i][j], to, lastLanes);
            }
        }
    }
}

template <int Width, int Height = (manyRegisters && Width < 4) || Width == 1 ? 8 : 6>
void multiplyPanel(Factor left, ConstBlock right, Block result, Write write) {
    const int lastLanes = result.rows - (Width - 1) * lanes;
    for (; result.features >= Height; result = result.slice(Height, result.features - Height)) {
        multiplyTile<Height, Width>(left, right, result, write, lastLanes);
        left.data += static_cast<std::ptrdiff_t>(Height) * left.outerStep;
    }
    if constexpr (Height > 1) {
        if (result.features > 0) {
            multiplyPanel<Width, Height == 6 ? 4 : Height / 2>(left, right, result, write);
        }
    }
}

template <int Width = widestPanel>
void multiplyNarrow(Factor left, ConstBlock right, Block result, Write write) {
    if constexpr (Width > 1) {
        if (result.rows <= (Width - 1) * lanes) {
            multiplyNarrow<Width - 1>(left, right, result, write);
            return;
        }
    }
    multiplyPanel<Width>(left, right, result, write);
}

void multiply(Factor left, ConstBlock right, Block result, Write write) {
    for (int row = 0; row < result.rows; row += widestPanel * lanes) {
        const int rows = std::min(widestPanel * lanes, result.rows - row);
        for (int k = 0; k < right.features; k += innerBlock) {
            const Factor part{left.data + static_cast<std::ptrdiff_t>(k) * left.innerStep, left.outerStep,
                              left.innerStep};
            multiplyNarrow(part, right.slice(k, std::min(innerBlock, right.features - k)).rowRange(row, rows),
                           result.rowRange(row, rows), k == 0 ? write : Write::Add);
        }
    }
}

/// Taking even and odd lanes apart, log2(lanes) times over, transposes a square. AVX2 has no such instruction, so
/// it transposes each quarter, by interleaving twice, and then swaps two of the quarters.
HWY_INLINE void transposeSquare([[maybe_unused]] Vecs<lanes>& square) {
#if HWY_TARGET == HWY_AVX2
    constexpr int half = lanes / 2;
#pragma GCC unroll 2
    for (int round = 0; round < 2; ++round) {
        const Vecs<lanes> before = square;
#pragma GCC unroll 4
        for (const int first : {0, 1, half, half + 1}) {
            const int to = first + first % 2;
            square[to] = hn::InterleaveLower(Floats(), before[first], before[first + 2]);
            square[to + 1] = hn::InterleaveUpper(Floats(), before[first], before[first + 2]);
        }
    }
#pragma GCC unroll 4
    for (int upper = 0; upper < half; ++upper) {
        const Vec left = hn::ConcatLowerLower(Floats(), square[upper + half], square[upper]);
        square[upper + half] = hn::ConcatUpperUpper(Floats(), square[upper + half], square[upper]);
        square[upper] = left;
    }
#elif HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 4
    for (int round = 1; round < lanes; round *= 2) {
        const Vecs<lanes> before = square;
#pragma GCC unroll 8
        for (int pair = 0; pair < lanes / 2; ++pair) {
            square[pair] = hn::ConcatEven(Floats(), before[2 * pair + 1], before[2 * pair]);
            square[pair + lanes / 2] = hn::ConcatOdd(Floats(), before[2 * pair + 1], before[2 * pair]);
        }
    }
#endif
}

void transpose(ConstBlock from, Block to) {
    for (int feature = 0; feature < from.features; feature += lanes) {
        for (int row = 0; row < from.rows; row += lanes) {
            Vecs<lanes> square;
#pragma GCC unroll 16
            for (int i = 0; i < lanes; ++i) {
                square[i] = feature + i < from.features ? load(from[feature + i] + row) : zero();
            }
            transposeSquare(square);
#pragma GCC unroll 16
            for (int i = 0; i < lanes; ++i) {
                if (row + i < from.rows) {
                    store(square[i], to[row + i] + feature);
                }
            }
        }
    }
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(multiply);
void multiply(Factor left, ConstBlock right, Block result, Write write) {
    HWY_DYNAMIC_DISPATCH(multiply)(left, right, result, write);
}

HWY_EXPORT(transpose);
void transpose(ConstBlock from, Block to) {
    HWY_DYNAMIC_DISPATCH(transpose)(from, to);
}

} // namespace tabscope::kernels
#endif
