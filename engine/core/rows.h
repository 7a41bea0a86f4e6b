#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace tabscope {

/// Row numbers of a table, from 0.
using Rows = std::vector<int>;
using RowSpan = std::span<const int>;

inline Rows allRows(int count) {
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace tabscope
