#pragma once

#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/evaluate/test_set.h"
#include "engine/workflows/monitor/contender.h"

namespace tabscope {

/// Undone, it keeps the rows that a model learned from.
inline constexpr const char* overlapUndoKey = "overlap";

/// The rows of a table that have a known target and are new to a model. They are exact if its training table is at
/// hand, or if `table` is that one with more rows at the end. Otherwise they are as for `evaluate`, and the set
/// `flatters` also where it clearly holds training rows that cannot be told from the others.
/// If they are the contender's `heldOut` rows, the set has their predictions in place of inputs.
TestSet rowsNewTo(const Contender& contender, const Table& table, const EvaluateSettings& settings);

} // namespace tabscope
