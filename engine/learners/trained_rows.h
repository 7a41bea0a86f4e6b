#pragma once

#include "engine/nn/inputs.h"

#include <cstdint>
#include <span>

namespace tabscope {

/// Lets a saved model notice its training rows in another table, without holding them.
///
/// It is a Bloom filter that is kept so small that a quarter of all possible rows match it, so a match confirms no
/// row. It reads only numbers with many different values, so trying out one cell's values leaves many candidates.
/// Every training row does match: where far more than a quarter of a table's rows match, the others are surely new.
struct TrainedRows {
    std::vector<int> fields; ///< The fields of Inputs that it reads.
    bool readsTarget = false;
    double sharedMarks = 0; ///< The share of the different training rows that repeat another's mark.
    std::vector<int> words; ///< The filter's bits. Empty if those numbers do not tell the training rows apart.

    /// `actual` has the target of each row of `inputs`.
    static TrainedRows of(const Inputs& inputs, const InputSchema& schema, std::span<const double> actual);

    /// Saved filters depend on this hash, so it must never change.
    std::uint64_t mark(std::span<const Cell> row, double actual) const;
    /// The places in `marks` of the rows that may have been trained on. Empty if chance explains the matches.
    Rows suspectsAmong(std::span<const std::uint64_t> marks) const;
};

} // namespace tabscope
