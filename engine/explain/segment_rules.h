#pragma once

#include "engine/core/matrix.h"
#include "engine/explain/rules.h"

namespace tabscope {

/// Divides a table into segments whose rows use different columns, and returns a rule for each. Every possible row
/// meets exactly one. `profiles` has a row for each of `rows`: the share that each of the table's columns has in it.
/// Two groups are told apart if at least `leastContrast` of their mean profiles lies on different columns.
std::vector<Rule> findSegmentRules(const Table& table, RowSpan rows, const Matrix& profiles, double leastContrast);

} // namespace tabscope
