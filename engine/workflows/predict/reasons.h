#pragma once

#include "engine/workflows/predict/predict.h"

namespace tabscope {

/// Each row's top reasons, for `predict`: `reason_1` names the column with the largest contribution either way, and
/// `reason_1_contribution` has that with its sign, as `writeContributions` gives it. There are `count` such pairs, or
/// one for each of the model's columns if those are fewer. A column that contributes nothing is no reason.
ExtraColumns reasonColumns(const TrainedModel& model, int count);

} // namespace tabscope
