#pragma once

#include "engine/core/names.h"

namespace tabscope {

enum class Task { Classification, Regression };

/// Scripts and saved files depend on these words.
inline constexpr Names<Task, 2> taskKeys{{"classification", "regression"}};

} // namespace tabscope
