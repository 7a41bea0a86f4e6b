#pragma once

#include "engine/objectives/predictions.h"

#include <optional>

namespace tabscope {

inline constexpr double defaultIntervalLevel = 0.9;

/// A conformal prediction interval: the target lies between prediction + below and prediction + above.
struct Interval {
    double below = 0; ///< Usually negative. Minus infinity if the interval starts at the lowest possible value.
    double above = 0;
};

/// The interval that holds the target of a new row with a chance of `level`, from out-of-fold residuals.
/// Empty for a classifier, and if the rows are too few for that level.
std::optional<Interval> conformalInterval(const ScoredRows& outOfFold, double level = defaultIntervalLevel);

/// `along` is 0 at `from` and 1 at `to`.
Interval between(const Interval& from, const Interval& to, double along);

struct IntervalAtLevel {
    double level = 0;
    Interval interval;
};

/// The conformal intervals at the customary levels, from 0 up to the highest that the rows allow. Empty for a
/// classifier. The widest rest on a few rows' errors, so they are rounded outwards to two digits.
std::vector<IntervalAtLevel> intervalLadder(const ScoredRows& outOfFold);
/// Interpolates between two of the ladder's levels, which errs on the wide side. Empty above the highest.
std::optional<Interval> intervalAt(std::span<const IntervalAtLevel> ladder, double level);

} // namespace tabscope
