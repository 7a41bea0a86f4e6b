#pragma once

#include "engine/features/fitted_column.h"
#include "engine/table/table.h"

namespace tabscope {

inline constexpr int mostLearnedLevels = 10'000;
/// Fewer levels than this are learned well by an embedding alone.
inline constexpr int fewestLevelsToScore = 50;

/// The levels of a category's first field: one for rare and unseen ones, the learned ones, and perhaps one for a gap.
int levelsInField(const FittedColumn& column);

/// A category as some training rows show it.
struct LearnedLevels {
    FittedColumn column;
    std::vector<int> ofRow; ///< Each row's level in the first field.

    static LearnedLevels of(const Column& cells, RowSpan rows);
    int count() const { return levelsInField(column); }
    /// With those that were too rare to learn.
    int seenCount() const { return static_cast<int>(column.levels.size()) + column.rare.count; }
    bool areMany() const { return !column.levels.empty() && seenCount() >= fewestLevelsToScore; }
};

} // namespace tabscope
