#pragma once

#include "engine/core/function_ref.h"
#include "engine/table/table.h"

#include <cstdint>
#include <span>

namespace tabscope {

// Rows that are equal in every column are either copies of one record, or different records that agree by chance, as
// most do in a table of a few columns with a few levels each. Chance also gives many rows that agree in all columns
// but one, and copying does not. So these functions count such near misses to tell which it is.

/// Rows to compare, as a number for each cell that is equal for equal cells.
struct ComparedRows {
    int rows = 0;
    int columns = 0;
    FunctionRef<std::uint64_t(int row, int column)> cell; ///< Called from several threads.
};

/// Returns for each row the first row of which it is a copy, or itself. Empty if chance explains the equal rows.
Rows findCopies(const ComparedRows& compared);
/// The same for `rows` of a table, by the values of some of its columns. The result counts within `rows`.
Rows findCopies(const Table& table, std::span<const int> columns, RowSpan rows);

/// Returns the rows from `firstNew` on that are copies of a row before it. Empty if chance explains them.
Rows findOverlap(const ComparedRows& compared, int firstNew);

/// A number that is equal for equal values: for 0 and -0, and for any two NaNs.
std::uint64_t bitsOf(double value);

} // namespace tabscope
