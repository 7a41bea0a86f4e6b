#pragma once

#include "app/cli/command.h"
#include "engine/scoring/ranking/stakes.h"

namespace tabscope::cli {

/// `--cost-false-positive`, `--cost-false-negative` and `--capacity`, in a section of their own.
void addStakesFlags(Flags& flags, Stakes& stakes);

} // namespace tabscope::cli
