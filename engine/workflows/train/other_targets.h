#pragma once

#include "engine/workflows/train/train.h"

namespace tabscope {

/// Throws an Error if one of `settings.alsoTargets` cannot be a target.
void checkOtherTargets(const TrainRequest& request);

/// What `train` does if there are further targets. Each target gets an ensemble of its own, because targets that share
/// a network pull it different ways and need to stop at different times. Only the first has curves and checkpoints.
TrainResult trainSeveralTargets(const TrainRequest& request, RunContext& context, const TrainObserver& observer,
                                const Checkpoints& checkpoints);

/// `result.otherTargets`. For a model from a file, which has none, they hold its further targets' validation scores.
std::vector<TrainResult> resultsOfOtherTargets(const TrainResult& result);

} // namespace tabscope
