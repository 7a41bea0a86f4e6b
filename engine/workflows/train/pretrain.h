#pragma once

#include "engine/learners/pretrained_encoder.h"
#include "engine/workflows/train/train_settings.h"

namespace tabscope {

struct PretrainRequest {
    Table table;
    /// The target may be empty. If it is not, it is no input, and the rows that `train` would test on stay out.
    TrainSettings settings;
    bool onlyRowsWithoutTarget = false;
};

/// Trains an encoder to restore hidden cells. The observer gets one curve.
PretrainedEncoder pretrain(const PretrainRequest& request, RunContext& context, const TrainingObserver& observer = {});

} // namespace tabscope
