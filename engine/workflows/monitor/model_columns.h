#pragma once

#include "engine/features/matching.h"
#include "engine/learners/trained_model.h"

namespace tabscope {

/// Whether the table has the model's target, with at least one value that the model can be scored on.
bool hasOutcomes(const TrainedModel& model, const Table& table, const ColumnMapping& mapping);

/// The group of each of `rows`. Empty unless the model was split by groups, and the table has their column.
std::vector<double> splitGroupsOf(const TrainedModel& model, const Table& table, RowSpan rows);

} // namespace tabscope
