#pragma once

#include "engine/workflows/predict/predict.h"

namespace tabscope {

/// `prediction` and, for a classifier, `probability_CLASS` for each class, all after `prefix`.
std::vector<std::string> predictionHeaders(const TargetCoding& target, const std::string& prefix = {});
/// Writes a cell for each of those.
void writePredictionCells(const TrainedModel& model, const Predictions& predictions, int row, TableWriter& writer);

/// The settings with the columns of the model's further targets as the first extras.
PredictSettings withOtherTargetColumns(PredictSettings settings, const TrainedModel& model);

} // namespace tabscope
