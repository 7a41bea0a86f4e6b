#include "engine/learners/learner.h"

#include <algorithm>
#include <array>

namespace tabscope {

std::span<const Learner* const> baselineLearners() {
    static const std::array learners{&constantLearner(), &linearLearner(), &treeLearner()};
    return learners;
}

const Learner* findLearner(std::string_view key) {
    const auto found = std::ranges::find(baselineLearners(), key, &Learner::key);
    return found == baselineLearners().end() ? nullptr : *found;
}

} // namespace tabscope
