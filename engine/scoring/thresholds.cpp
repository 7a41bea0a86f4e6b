#include "engine/scoring/thresholds.h"

#include "engine/objectives/objective.h"

namespace tabscope {

RuleThresholds RuleThresholds::of(const ScoredRows& scored) {
    RuleThresholds thresholds{usualThreshold(scored)};
    for (std::size_t goal = 0; scored.objective->hasThreshold() && goal < thresholds.best.size(); ++goal) {
        thresholds.best.at(goal) = bestThreshold(scored, static_cast<ThresholdGoal>(goal));
    }
    return thresholds;
}

double RuleThresholds::matching(double threshold, const RuleThresholds& other) const {
    if (threshold == other.usual) {
        return usual;
    }
    // From the last goal: on rare classes, F1 and balanced accuracy are the ones that users ask for.
    for (std::size_t goal = best.size(); goal-- > 0;) {
        if (threshold == other.best.at(goal)) {
            return best.at(goal);
        }
    }
    return threshold;
}

} // namespace tabscope
