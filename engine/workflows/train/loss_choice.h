#pragma once

#include "engine/workflows/train/training_data.h"

namespace tabscope {

/// If the request leaves the loss open and the target is skewed, short runs try another loss against squared error.
/// The data switches to it if its RMSE on the validation rows is clearly lower. The test rows must not be in it yet.
void chooseLoss(const TrainRequest& request, TrainingData& data, RunContext& context);

} // namespace tabscope
