#pragma once

#include "engine/workflows/train/training_data.h"

namespace tabscope {

/// From this many rows with a target, a test split is large enough to be more than noise.
inline constexpr int fewestRowsForTestSplit = 3000;

/// Whether a run with no given test share is scored on its members' folds. That is for a small table that is split at
/// random, and needs enough members to hold out every row. `kind` is that of the split as it will be made.
bool canCrossValidate(const TrainRequest& request, SplitKind kind, int labelledRows);

/// Gives the candidates enough members, with large enough folds, to hold out every row.
void holdOutEveryRow(std::span<Options> candidates, const Options& userChanges);

/// Divides each fold's validation rows into parts, keeping copies together. See `NestedOutputs`.
void divideIntoParts(TrainingData& data);

/// Tells the reader how such scores were made.
Message describeCrossValidation(int rows);

} // namespace tabscope
