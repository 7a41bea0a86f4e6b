#pragma once

#include "engine/features/feature_step.h"

namespace tabscope {

/// The few pairs of categories among `columns` whose levels tell more of the target together than apart. At least one
/// of each pair has many levels: a network learns the combinations of small categories by itself.
std::vector<ColumnPair> pairsWorthScoring(const Table& table, std::span<const int> columns, RowSpan rows,
                                          const TargetSignals& signals);

} // namespace tabscope
