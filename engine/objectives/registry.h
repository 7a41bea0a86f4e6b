#pragma once

#include "engine/objectives/objective.h"

namespace tabscope {

// Each has its own file, and returns null for a target that it does not suit. The first that suits is used.
std::shared_ptr<const Objective> squaredError(int classCount);
std::shared_ptr<const Objective> twoClasses(int classCount);
std::shared_ptr<const Objective> manyClasses(int classCount);

// The other losses for a quantity, which are chosen by name.
std::shared_ptr<const Objective> absoluteError();
std::shared_ptr<const Objective> logError();
std::shared_ptr<const Objective> poissonDeviance();
std::shared_ptr<const Objective> tweedieDeviance();

} // namespace tabscope
