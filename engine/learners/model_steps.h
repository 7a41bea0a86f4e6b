#pragma once

#include "engine/learners/trained_model.h"

namespace tabscope {

/// The model built again from changed parts, with the same costs and threshold.
TrainedModel withParts(const TrainedModel& model, ModelParts parts);

/// The files that the model's preparation steps read, for any of its targets. Each is listed once.
std::vector<std::filesystem::path> secondTablesOf(const TrainedModel& model);

/// The model with each step's file where `moved` says.
TrainedModel withMovedTables(const TrainedModel& model,
                             FunctionRef<std::filesystem::path(const std::filesystem::path&)> moved);

} // namespace tabscope
