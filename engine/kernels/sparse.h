#pragma once

#include "engine/kernels/block.h"

#include <span>

namespace tabscope::kernels {

/// One input's weight in one split's choice.
struct SparseEntry {
    int input = 0;
    int split = 0;
    float weight = 0;
};

/// Lists the non-zero `weights[input][split]`, by input. Returns their count, or -1 if they do not fit in `entries`.
int listNonZeros(ConstBlock weights, std::span<SparseEntry> entries);

inline constexpr int mostSparseSplits = 256;

/// Copies the entries, split after split. Those of one split keep their order.
void sortBySplit(std::span<const SparseEntry> entries, std::span<SparseEntry> sorted);

/// values[split] = Σ weight · inputs[input]. The entries are sorted by split.
void sparseMix(std::span<const SparseEntry> entries, ConstBlock inputs, Block values);

/// Adds to `weightGradient[input][split]` at the entries, and to `inputGradient` unless it is empty. The entries are
/// sorted by input.
void sparseMixBackward(std::span<const SparseEntry> entries, ConstBlock inputs, ConstBlock valueGradient,
                       Block weightGradient, Block inputGradient);

} // namespace tabscope::kernels
