#pragma once

#include "engine/workflows/train/train.h"

namespace tabscope {

// The steps that end a run, whether its network or another model is the one to export.

/// Takes the calibration, the threshold and the validation summary from the model's calibrated out-of-fold predictions.
void adoptOutOfFold(ModelParts& parts, const ScoredRows& outOfFold);

/// The verdict against each baseline. `scored` has the model's predictions of the held-out rows.
std::vector<Verdict> compareOnHeldOut(const ModelParts& parts, const ScoredRows& scored, const HeldOut& heldOut);

/// Scores a cross-validated model and its baselines, by their predictions of the rows that they held out.
Evaluation crossValidation(const TrainedModel& model, const ScoredRows& scored, const HeldOut& heldOut);

} // namespace tabscope
