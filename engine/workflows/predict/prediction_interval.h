#pragma once

#include "engine/learners/trained_model.h"

namespace tabscope {

/// The model's prediction interval. Throws for a classifier, or if the model saw too few rows for `level`.
RowInterval requireInterval(const TrainedModel& model, double level);

} // namespace tabscope
