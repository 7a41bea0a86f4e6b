#pragma once

#include "app/cli/command.h"
#include "engine/workflows/train/train_settings.h"

namespace tabscope::cli {

/// The further targets, the loss and the monotone columns.
void addObjectiveFlags(Flags& flags, TrainSettings& settings);

} // namespace tabscope::cli
