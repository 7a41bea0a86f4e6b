#pragma once

#include "engine/core/rows.h"

namespace tabscope::plots {

/// A mean over fewer rows would say too much about each of them.
inline constexpr int fewestRowsInGroup = 10;

/// Sorts the positions of `values` by value, and cuts them into at most `mostGroups` groups of about equal size.
/// Equal values stay together. Every group has at least `fewestRowsInGroup` rows, so fewer rows give no group at all.
std::vector<Rows> groupByValue(std::span<const double> values, int mostGroups);

} // namespace tabscope::plots
