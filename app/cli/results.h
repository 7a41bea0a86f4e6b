#pragma once

#include "engine/workflows/evaluate/other_scores.h"
#include "engine/workflows/train/alternatives.h"
#include "engine/workflows/tune/tune.h"

namespace tabscope::cli {

/// A table of scores beside the baselines', then the verdict.
void printEvaluation(const TrainedModel& model, const Evaluation& evaluation);
void printTraining(const TrainResult& result);

// The same for programs. Scripts depend on the fields' names.
std::string evaluationJson(const TrainedModel& model, const Evaluation& evaluation,
                           std::span<const TargetEvaluation> others = {});
std::string trainingJson(const TrainResult& result, const Alternatives& alternatives);
std::string pretrainingJson(const PretrainedEncoder& encoder);
/// `result` is that of training with the best options, or null.
std::string tuningJson(const Tuning& tuning, const TrainResult* result);

} // namespace tabscope::cli
