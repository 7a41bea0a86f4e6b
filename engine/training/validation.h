#pragma once

#include "engine/core/matrix.h"
#include "engine/core/rows.h"
#include "engine/objectives/targets.h"

namespace tabscope {

struct Validation {
    float loss = 0;
    float metric = 0; ///< Accuracy, or the root of the squared error.
};

/// Scores a model's outputs for `rows`. Without targets, as in pretraining, the outputs are the rows' own losses.
Validation validate(const Targets& targets, RowSpan rows, const Matrix& outputs);

} // namespace tabscope
