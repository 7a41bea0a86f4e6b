#pragma once

#include "engine/core/matrix.h"
#include "engine/objectives/targets.h"
#include "engine/table/splits.h"

namespace tabscope {

/// Outputs for a fold's validation rows that those rows had no say in. Keeping the step with the least validation loss
/// flatters that loss, so here each part of the rows gets its outputs from the step that was best on the other parts.
struct NestedOutputs {
    std::vector<float> leastLosses; ///< For each part, on the other parts.
    Matrix outputs;                 ///< Validation rows x outputs. Empty if the fold has no parts.

    /// Takes note of one step's outputs for the validation rows.
    void observe(const Targets& targets, const Fold& fold, const Matrix& latest, float trainingLoss);
};

} // namespace tabscope
