#include "engine/learners/learner.h"

namespace tabscope {

std::span<const Learner* const> baselineLearners() {
    static const std::array learners{&constantLearner(), &linearLearner()};
    return learners;
}

} // namespace tabscope
