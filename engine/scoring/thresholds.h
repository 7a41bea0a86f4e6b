#pragma once

#include "engine/scoring/classification.h"

#include <array>

namespace tabscope {

/// The threshold that each rule gives for one model's predictions.
struct RuleThresholds {
    double usual = 0.5;                        ///< From `usualThreshold`.
    std::array<double, 3> best{0.5, 0.5, 0.5}; ///< From `bestThreshold`, in the order of ThresholdGoal.

    static RuleThresholds of(const ScoredRows& scored);

    /// This model's threshold by the rule that gives `threshold` for the `other` model. If no rule does, the user typed
    /// that number, and it holds for both.
    double matching(double threshold, const RuleThresholds& other) const;
};

} // namespace tabscope
