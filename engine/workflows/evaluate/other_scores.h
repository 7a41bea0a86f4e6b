#pragma once

#include "engine/workflows/evaluate/evaluate.h"

namespace tabscope {

/// One of a model's further targets, scored.
struct TargetEvaluation {
    TrainedModel model;
    Evaluation evaluation;
};

/// Does what `evaluate` does for each of `model.otherTargets()`. One that cannot be scored, as when the table lacks its
/// column, is left out with a warning.
std::vector<TargetEvaluation> evaluateOtherTargets(const TrainedModel& model, const Table& table,
                                                   const EvaluateSettings& settings, RunContext& context,
                                                   std::vector<Message>& warnings);

} // namespace tabscope
