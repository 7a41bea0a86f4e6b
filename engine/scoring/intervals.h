#pragma once

#include "engine/objectives/predictions.h"

#include <optional>

namespace tabscope {

inline constexpr double defaultIntervalLevel = 0.9;

/// A conformal prediction interval: the target lies between prediction + below and prediction + above.
struct Interval {
    double below = 0; ///< Usually negative.
    double above = 0;
};

/// The interval that holds the target of a new row with a chance of `level`, from out-of-fold residuals.
/// Empty for a classifier, and if the rows are too few for that level.
std::optional<Interval> conformalInterval(const ScoredRows& outOfFold, double level = defaultIntervalLevel);

/// The share of rows whose target is inside their interval.
double coverage(const ScoredRows& scored, const Interval& interval);

} // namespace tabscope
