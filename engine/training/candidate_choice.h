#pragma once

#include "engine/objectives/targets.h"
#include "engine/training/member.h"

#include <span>

namespace tabscope {

/// `members` are candidate by candidate, each on the same `folds` folds. Returns the candidates whose averaged
/// predictions validate best: the best one, then each further one for as long as the average gains by it.
std::vector<int> chooseCandidates(std::span<const Member> members, int folds, const Targets& targets);

} // namespace tabscope
