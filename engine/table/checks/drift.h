#pragma once

#include "engine/table/checks/outcomes.h"

namespace tabscope {

/// The date column with which the target drifts most, if it drifts with any and that column can order a split.
/// A random split would then test on days between two known ones, which is easier than predicting the future.
/// `leastDrift` is the share of the target's variance that time must explain.
std::optional<int> findDriftingDate(const Table& table, int target, const Outcomes& outcomes, double leastDrift);

} // namespace tabscope
