#pragma once

#include "engine/learners/trained_model.h"
#include "engine/scoring/ranking/worth.h"

namespace tabscope {

/// What a model is worth at its threshold and its stakes: on `test` or, if that is null, on its validation rows.
/// Throws a UsageError unless it has two classes.
Worth assessWorth(const TrainedModel& model, const ScoredRows* test);

/// Sentences on what the ranking finds, what the threshold selects and, with costs, what that saves.
std::vector<Message> describeWorth(const TrainedModel& model, const Worth& worth);

} // namespace tabscope
