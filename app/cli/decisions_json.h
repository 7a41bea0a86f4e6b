#pragma once

#include "engine/scoring/ranking/worth.h"
#include "engine/workflows/decide/slices.h"

namespace tabscope::cli {

// Scripts depend on the fields' names.

std::string slicesJson(const SliceReport& report);
std::string worthJson(const TrainedModel& model, const Worth& worth);

} // namespace tabscope::cli
