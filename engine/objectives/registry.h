#pragma once

#include "engine/objectives/objective.h"

namespace tabscope {

// Each has its own file, and returns null for a target that it does not suit. The first that suits is used.
std::shared_ptr<const Objective> squaredError(int classCount);
std::shared_ptr<const Objective> twoClasses(int classCount);
std::shared_ptr<const Objective> manyClasses(int classCount);

} // namespace tabscope
