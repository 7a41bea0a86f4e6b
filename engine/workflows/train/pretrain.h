#pragma once

#include "engine/learners/pretrained_encoder.h"
#include "engine/workflows/train/train_settings.h"

namespace tabscope {

struct PretrainRequest {
    Table table;
    /// The target may be empty. If set, it is not an input, and the test rows of `train` are not used.
    TrainSettings settings;
    bool onlyRowsWithoutTarget = false;
};

/// Trains encoders to restore hidden cells. The observer gets a curve for each.
PretrainedEncoder pretrain(const PretrainRequest& request, RunContext& context, const TrainingObserver& observer = {});

} // namespace tabscope
