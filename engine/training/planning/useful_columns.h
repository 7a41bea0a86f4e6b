#pragma once

#include "engine/training/planning/scouts.h"

namespace tabscope {

/// The columns that may be worth reading for some rows.
struct UsefulColumns {
    std::vector<int> columns; ///< In rising order; at least one.
    /// For each of the table's columns, the share of its expected gain that the held-out targets bear out.
    std::vector<float> confirmedShare;
    ColumnGains gains; ///< Of `columns`, on all entries.

    double lossWithAll = 0; ///< With every column of the table read.
    double columnCost = 0;  ///< The loss that reading one more column must save.
};

/// Starts from all columns and drops the weakest, a few at a time. Going backward keeps columns that only help
/// together, and keeps one of two that say the same. `readCost` is the option `read_cost`.
UsefulColumns findUsefulColumns(const Scouts& scouts, double readCost);

} // namespace tabscope
