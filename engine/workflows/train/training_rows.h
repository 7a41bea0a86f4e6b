#pragma once

#include "engine/workflows/evaluate/test_set.h"
#include "engine/workflows/train/checked_table.h"

namespace tabscope {

/// All that is decided about a request before anything is fitted.
struct TrainingRows {
    CheckedTable checked; ///< Its `rows` are only those that have a target and a weight.
    TargetCoding target;
    Truth truth; ///< By the table's rows.
};

/// Throws an Error if the request leaves nothing to learn.
TrainingRows chooseTrainingRows(const TrainRequest& request, RunContext& context);

} // namespace tabscope
