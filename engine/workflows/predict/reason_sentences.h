#pragma once

#include "engine/workflows/predict/predict.h"

namespace tabscope {

/// Each row's largest contributions in words, as `why_1` and so on: "tenure is 2, which raises the chance that Churn is
/// Yes". They are about what ranks the `top` rows of `settings`, if it has any, and otherwise as in `reasonColumns`.
ExtraColumns reasonSentenceColumns(const TrainedModel& model, int count, const PredictSettings& settings);

} // namespace tabscope
