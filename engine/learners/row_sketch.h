#pragma once

#include "engine/nn/inputs.h"

#include <cstdint>

namespace tabscope {

/// Saved sketches depend on this hash, so it must never change.
std::uint64_t rowHash(std::span<const Cell> row);
std::vector<std::uint64_t> rowHashes(const Inputs& inputs);

/// A count sketch of a set of rows: each adds 1 or -1 to one counter, which it shares with several others.
/// It estimates how many rows another table has in common with them, but is too noisy to tell about any one row.
struct RowSketch {
    int rows = 0; ///< How many distinct rows were counted.
    std::vector<int> counters;

    static RowSketch of(const Inputs& inputs);

    struct Overlap {
        double rows = 0;
        double standardError = 0;
    };
    /// `hashes` has the `rowHash` of each row of the other table.
    Overlap overlapWith(std::vector<std::uint64_t> hashes) const;
};

} // namespace tabscope
