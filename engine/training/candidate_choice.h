#pragma once

#include "engine/objectives/targets.h"
#include "engine/training/member.h"

#include <span>

namespace tabscope {

/// Chooses which candidates to average. It starts with the one that validates best, and adds others for as long as that
/// lowers the validation loss. `members` has `folds` members for each candidate in turn, all on the same folds.
std::vector<int> chooseCandidates(std::span<const Member> members, int folds, const Targets& targets);

} // namespace tabscope
