#pragma once

#include "engine/table/table.h"

#include <span>

namespace tabscope {

struct SimilarColumns {
    int first = 0, second = 0; ///< Places among the columns that were compared.
    double similarity = 0;
};

/// The pairs of `columns` that say nearly the same, most similar first: numbers or dates that are in nearly the same
/// order or its reverse, and columns of a few values that each nearly determine the other.
/// To bound the time it compares the first 500 columns, on up to 2,000 evenly spaced rows.
std::vector<SimilarColumns> findNearDuplicates(const Table& table, std::span<const int> columns);

} // namespace tabscope
