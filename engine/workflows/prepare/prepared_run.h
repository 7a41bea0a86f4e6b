#pragma once

#include "engine/workflows/prepare/prepare.h"
#include "engine/workflows/prepare/replay.h"
#include "engine/workflows/train/train.h"

namespace tabscope {

// Training sees only the prepared table. What comes out of it speaks of the file, so nothing later knows of filters.

/// The request with its table prepared. `prepared` is what its steps made of the table, or null if it has none.
TrainRequest withPrepared(TrainRequest request, const SharedPreparedTable& prepared);

/// The table by whose rows the request's result is numbered.
const Table& sourceTableOf(const TrainRequest& request);

/// The request's test table, with the columns that the steps make for `inputs` and the target. No filter applies to it.
ReplayedTable preparedTestTable(const TrainRequest& request, std::vector<std::string> inputs);

/// A run on a prepared table, with the rows numbered as in the file and with the steps saved in its model.
TrainResult inTermsOfSource(TrainResult result, const TrainRequest& request);

/// The model with `files` in place of the second tables that its steps name. Each replaces the table of the same name,
/// or else the only one. Throws a UsageError if that leaves a doubt.
TrainedModel withSecondTables(const TrainedModel& model, std::span<const std::filesystem::path> files);

} // namespace tabscope
