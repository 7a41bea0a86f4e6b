#pragma once

#include "engine/explain/rules.h"

namespace tabscope {

/// Rows with similar values in one column: a band of numbers or dates, one level, or the gaps.
struct ValueGroup {
    enum class Kind { Band, Level, Gaps, Others };

    Kind kind = Kind::Others;
    Condition condition; ///< Says nothing about `Others`.
    Rows rows;           ///< Positions in the rows that were grouped. A band's are sorted by value.
    /// The number that all of a band's rows have, if they do. "Rooms is 3" reads better than a range.
    std::optional<double> soleValue;
};

/// A group is named and averaged, also in reports, so it must say little about any one of its rows.
inline constexpr int fewestRowsInValueGroup = 10;

/// Divides `tableRows` by their values in a column: into about six bands of equal size with round edges, lowest first,
/// or into the 30 most common levels. The gaps follow. The rows of smaller groups come last, together as `Others`.
std::vector<ValueGroup> groupValues(const Table& table, int column, RowSpan tableRows);

/// Joins neighbouring bands, or any levels, into one group.
ValueGroup joinGroups(std::span<const ValueGroup> groups, std::span<const int> chosen);

} // namespace tabscope
