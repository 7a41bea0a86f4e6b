#pragma once

#include "engine/workflows/evaluate/evaluate.h"

namespace tabscope {

/// Sentences on the loss, if it was more than the plain default, and on the monotone columns.
std::vector<Message> describeObjective(const TrainedModel& model);

/// How many of the rows are inside their prediction interval. Empty if the model has no interval.
Message describeCoverage(const TrainedModel& model, const Evaluation& evaluation);

} // namespace tabscope
