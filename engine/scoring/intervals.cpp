#include "engine/scoring/intervals.h"

#include "engine/objectives/objective.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr double roundingSlack = 1e-9;

/// Each end of an interval is the residual at this rank from its side. A new residual is equally likely to fall into
/// each of the n + 1 gaps between the sorted ones. Each tail is cut on its own, so skewed errors get a skewed interval.
int tailRank(int rows, double level) {
    return static_cast<int>(std::floor((rows + 1) * (1 - level) / 2 + roundingSlack));
}

std::vector<double> sortedResiduals(const ScoredRows& scored) {
    std::vector<double> residuals(scored.size());
    for (int index = 0; index < scored.size(); ++index) {
        residuals[index] = scored.actual[index] - scored.predicted(index, 0);
    }
    std::ranges::sort(residuals);
    return residuals;
}

double roundedUpToTwoDigits(double number) {
    const double step = std::pow(10, std::floor(std::log10(std::abs(number))) - 1);
    return std::isnormal(step) ? std::ceil(number / step) * step : number;
}

} // namespace

std::optional<Interval> conformalInterval(const ScoredRows& outOfFold, double level) {
    return intervalAt(intervalLadder(outOfFold), level);
}

std::vector<IntervalAtLevel> intervalLadder(const ScoredRows& outOfFold) {
    constexpr int fewestRowsInExactTail = 5;
    const int rows = outOfFold.size();
    if (outOfFold.classes() > 0 || rows == 0) {
        return {};
    }
    const double highestLevel = 1 - 2.0 / (rows + 1);
    std::vector levels{0.0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 0.995, 0.999, 0.9999};
    std::erase_if(levels, [&](double level) { return tailRank(rows, level) < 1; });
    if (highestLevel > levels.back() + roundingSlack) {
        levels.push_back(highestLevel);
    }

    const std::vector<double> residuals = sortedResiduals(outOfFold);
    std::vector<IntervalAtLevel> ladder;
    for (const double level : levels) {
        const int tail = tailRank(rows, level);
        Interval interval{residuals[tail - 1], residuals[rows - tail]};
        if (level > defaultIntervalLevel && tail < fewestRowsInExactTail) {
            interval = {-roundedUpToTwoDigits(-interval.below), roundedUpToTwoDigits(interval.above)};
        }
        ladder.push_back({level, interval});
    }
    return ladder;
}

std::optional<Interval> intervalAt(std::span<const IntervalAtLevel> ladder, double level) {
    const auto wider = std::ranges::lower_bound(ladder, level - roundingSlack, {}, &IntervalAtLevel::level);
    if (wider == ladder.end()) {
        return std::nullopt;
    }
    if (wider == ladder.begin() || wider->level <= level + roundingSlack) {
        return wider->interval;
    }
    const IntervalAtLevel& narrower = wider[-1];
    const double along = (level - narrower.level) / (wider->level - narrower.level);
    return between(narrower.interval, wider->interval, along);
}

Interval between(const Interval& from, const Interval& to, double along) {
    const bool isOpenBelow = std::isinf(from.below) || std::isinf(to.below);
    return {isOpenBelow ? std::min(from.below, to.below) : std::lerp(from.below, to.below, along),
            std::lerp(from.above, to.above, along)};
}

} // namespace tabscope
