#pragma once

#include "engine/core/function_ref.h"

#include <compare>
#include <optional>
#include <span>
#include <vector>

namespace tabscope {

/// Gives one of the columns that may change one of its possible values.
struct CellMove {
    int column = 0;
    int value = 0;

    auto operator<=>(const CellMove&) const = default;
};

/// At most one move for each column, in the order of the columns.
using RowChange = std::vector<CellMove>;

/// What the model says of the row after a change.
struct ChangeOutcome {
    bool isWanted = false;
    double merit = 0; ///< Higher is nearer the wanted answer.
};

using ScoreChanges = FunctionRef<std::vector<ChangeOutcome>(std::span<const RowChange>)>;

/// For each column, how far each of its possible values is from the row's own. A number's values are in rising order.
/// A distance of 0 marks the value that the row has.
using MoveDistances = std::vector<std::vector<double>>;

/// The change with the wanted outcome that has the fewest columns, and then the least total distance, of those that
/// a beam search finds. It tries one column at a time in full, and several on a coarser grid, and then moves each value
/// back as far as it can. Empty if it finds none. The row as it is must not have the wanted outcome.
std::optional<RowChange> smallestChange(const MoveDistances& distances, ScoreChanges score);

} // namespace tabscope
