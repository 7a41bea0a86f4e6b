#pragma once

#include "engine/workflows/train/training_data.h"

namespace tabscope {

/// The places in `test`, which was read from `table`, of the rows that have a training row's inputs and target.
Rows testRowsTrainedOn(const TrainingData& data, const Table& table, const TestSet& test, const Undone& undone);

} // namespace tabscope
