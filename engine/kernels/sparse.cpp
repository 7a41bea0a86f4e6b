#include "engine/kernels/sparse.h"

#include "engine/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernels/sparse.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernels/lanes-inl.h"

#include <bit>
#include <numeric>

HWY_BEFORE_NAMESPACE();
namespace tabscope::kernels::HWY_NAMESPACE {
namespace {

/// How many vectors of an input, and of its gradient, stay in registers while its entries are processed.
constexpr int run = lanes == 16 ? 8 : 4;

int listNonZeros(ConstBlock weights, std::span<SparseEntry> entries) {
    std::size_t count = 0;
    for (int input = 0; input < weights.features; ++input) {
        for (int first = 0; first < weights.rows; first += lanes) {
            const auto used = hn::And(load(weights[input] + first) > zero(),
                                      hn::FirstN(Floats(), std::min(lanes, weights.rows - first)));
            std::array<std::uint8_t, 8> bytes{};
            hn::StoreMaskBits(Floats(), used, bytes.data());
            for (unsigned bits = bytes[0] + 256U * bytes[1]; bits != 0; bits &= bits - 1) {
                if (count == entries.size()) {
                    return -1;
                }
                const int split = first + std::countr_zero(bits);
                entries[count++] = {input, split, weights[input][split]};
            }
        }
    }
    return static_cast<int>(count);
}

template <int Count>
HWY_INLINE Vecs<Count> loadRun(const float* from) {
    Vecs<Count> values;
    for (int i = 0; i < Count; ++i) {
        values[i] = load(from + i * lanes);
    }
    return values;
}

/// Keeps `Count` vectors of a split's value in registers while it sums the split's inputs.
template <int Count>
void mixRun(std::span<const SparseEntry> entries, ConstBlock inputs, Block values) {
    auto entry = entries.begin();
    for (int split = 0; split < values.features; ++split) {
        Vecs<Count> sums;
        sums.fill(zero());
        for (; entry != entries.end() && entry->split == split; ++entry) {
            const Vec weight = splat(entry->weight);
            const float* line = inputs[entry->input];
            for (int i = 0; i < Count; ++i) {
                sums[i] = hn::MulAdd(weight, load(line + i * lanes), sums[i]);
            }
        }
        for (int i = 0; i < Count; ++i) {
            store(sums[i], values[split] + i * lanes);
        }
    }
}

/// Eight sums at once hide the latency of an addition. The rows that are left take shorter runs.
template <int Count = 8>
void mixRuns(std::span<const SparseEntry> entries, ConstBlock inputs, Block values, int row) {
    for (; row + (Count - 1) * lanes < inputs.rows; row += Count * lanes) {
        mixRun<Count>(entries, inputs.rowRange(row, Count * lanes), values.rowRange(row, Count * lanes));
    }
    if constexpr (Count > 1) {
        mixRuns<Count / 2>(entries, inputs, values, row);
    }
}

void sparseMix(std::span<const SparseEntry> entries, ConstBlock inputs, Block values) {
    mixRuns(entries, inputs, values, 0);
}

template <int Count, class Real>
HWY_INLINE void mixRunBackward(std::span<const SparseEntry> entries, ConstBlock inputs, ConstBlock valueGradient,
                               Block weightGradient, Block inputGradient, int row, const Real& real) {
    for (auto entry = entries.begin(); entry != entries.end();) {
        const int input = entry->input;
        const Vecs<Count> line = loadRun<Count>(inputs[input] + row);
        Vecs<Count> ofLine;
        ofLine.fill(zero());
        for (; entry != entries.end() && entry->input == input; ++entry) {
            const Vec weight = splat(entry->weight);
            const Vecs<Count> upstream = loadRun<Count>(valueGradient[entry->split] + row);
            Vec ofWeight = zero();
            for (int i = 0; i < Count; ++i) {
                ofWeight = hn::MulAdd(upstream[i], line[i], ofWeight);
                ofLine[i] = hn::MulAdd(upstream[i], weight, ofLine[i]);
            }
            weightGradient[input][entry->split] += total(real(ofWeight));
        }
        if (!inputGradient.empty()) {
            float* to = inputGradient[input] + row;
            for (int i = 0; i < Count; ++i) {
                store(load(to + i * lanes) + ofLine[i], to + i * lanes);
            }
        }
    }
}

void sparseMixBackward(std::span<const SparseEntry> entries, ConstBlock inputs, ConstBlock valueGradient,
                       Block weightGradient, Block inputGradient) {
    int first = 0;
    for (; first + run * lanes <= inputs.rows; first += run * lanes) {
        mixRunBackward<run>(entries, inputs, valueGradient, weightGradient, inputGradient, first,
                            [](Vec value) HWY_ATTR { return value; });
    }
    overRows(inputs.rows - first, [&](int row, auto real) HWY_ATTR {
        mixRunBackward<1>(entries, inputs, valueGradient, weightGradient, inputGradient, first + row, real);
    });
}

} // namespace
} // namespace tabscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabscope::kernels {

HWY_EXPORT(listNonZeros);
int listNonZeros(ConstBlock weights, std::span<SparseEntry> entries) {
    return HWY_DYNAMIC_DISPATCH(listNonZeros)(weights, entries);
}

void sortBySplit(std::span<const SparseEntry> entries, std::span<SparseEntry> sorted) {
    std::array<int, mostSparseSplits + 1> starts{};
    for (const SparseEntry& entry : entries) {
        ++starts[entry.split + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const SparseEntry& entry : entries) {
        sorted[starts[entry.split]++] = entry;
    }
}

HWY_EXPORT(sparseMix);
void sparseMix(std::span<const SparseEntry> entries, ConstBlock inputs, Block values) {
    HWY_DYNAMIC_DISPATCH(sparseMix)(entries, inputs, values);
}

HWY_EXPORT(sparseMixBackward);
void sparseMixBackward(std::span<const SparseEntry> entries, ConstBlock inputs, ConstBlock valueGradient,
                       Block weightGradient, Block inputGradient) {
    HWY_DYNAMIC_DISPATCH(sparseMixBackward)(entries, inputs, valueGradient, weightGradient, inputGradient);
}

} // namespace tabscope::kernels
#endif
