#pragma once

#include "engine/core/names.h"
#include "engine/data/targets.h"
#include "engine/models/registry.h"
#include "engine/training/splits.h"

namespace tabscope {

// Scripts and saved files depend on these words.
inline constexpr Names<Task, 2> taskKeys{{"classification", "regression"}};
inline constexpr Names<Preset, 4> presetKeys{{"fast", "balanced", "best", "paper"}};
inline constexpr Names<SplitKind, 3> splitKeys{{"stratified", "group", "time"}};

} // namespace tabscope
