#pragma once

#include "engine/table/table.h"

#include <span>

namespace tabscope {

/// A column that gives the target away by itself, as one does that is filled in after the outcome.
struct Leak {
    int column = 0;
    Message seen;           ///< Names the column and the target.
    bool isCertain = false; ///< If not, it may just be a very good predictor.
};

/// The leaks among `inputs`, judged on `rows`, which should hold no copies. Quick on a table of any size.
std::vector<Leak> findLeaks(const Table& table, int target, std::span<const int> inputs, RowSpan rows);

} // namespace tabscope
