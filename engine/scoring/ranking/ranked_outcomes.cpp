#include "engine/scoring/ranking/ranked_outcomes.h"

#include "engine/objectives/predictions.h"
#include "engine/scoring/validation_summary.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tabscope {
namespace {

/// Kish's effective sample size: how many rows of equal weight would give as precise a mean.
double effectiveRows(double weight, double squares) {
    return weight > 0 && squares > 0 ? weight * weight / squares : 0;
}

} // namespace

OutcomeTally OutcomeTally::ofRow(bool isPositive, double weight) {
    return isPositive ? OutcomeTally{.rows = 1, .positives = weight, .positiveSquares = weight * weight}
                      : OutcomeTally{.rows = 1, .negatives = weight, .negativeSquares = weight * weight};
}

OutcomeTally OutcomeTally::plus(const OutcomeTally& other, double factor) const {
    return {rows + factor * other.rows, positives + factor * other.positives, negatives + factor * other.negatives,
            positiveSquares + factor * other.positiveSquares, negativeSquares + factor * other.negativeSquares};
}

IntervalEstimate OutcomeTally::positiveShare() const {
    return IntervalEstimate::ofShare(positives / weight(), effectiveRows(weight(), positiveSquares + negativeSquares));
}

RankedOutcomes::RankedOutcomes(const ScoredRows& scored) {
    const auto probability = [&](int index) { return scored.predicted(index, 1); };
    Rows order = allRows(scored.size());
    std::ranges::stable_sort(order, std::greater(), probability);
    for (const int index : order) {
        add(probability(index), probability(index),
            OutcomeTally::ofRow(scored.actual[index] == 1, scored.weight(index)));
    }
}

RankedOutcomes::RankedOutcomes(const ValidationSummary& validation) {
    for (const ProbabilityBand& band : validation.bands) {
        const double meanWeight = (band.positives + band.negatives) / std::max(band.rows, 1);
        add(band.from, band.to,
            {static_cast<double>(band.rows), band.positives, band.negatives, meanWeight * band.positives,
             meanWeight * band.negatives});
    }
    if (steps_.empty()) {
        steps_.emplace_back();
    }
}

void RankedOutcomes::add(double from, double to, const OutcomeTally& tally) {
    if (steps_.empty() || steps_.back().from != from) {
        steps_.push_back({.from = from, .to = to, .above = steps_.empty() ? OutcomeTally() : all()});
    }
    Step& last = steps_.back();
    last.own = last.own.plus(tally);
    last.above = last.above.plus(tally);
}

OutcomeTally RankedOutcomes::top(double share) const {
    const double rows = share * all().rows;
    const auto cut = std::ranges::find_if(steps_, [&](const Step& step) { return step.above.rows > rows; });
    return cut == steps_.end() ? all() : cut->above.plus(cut->own, (rows - cut->above.rows) / cut->own.rows);
}

OutcomeTally RankedOutcomes::reaching(double threshold) const {
    const auto cut = std::ranges::find_if(steps_, [&](const Step& step) { return step.from < threshold; });
    if (cut == steps_.end()) {
        return all();
    }
    const double shareBelow = cut->to > threshold ? (threshold - cut->from) / (cut->to - cut->from) : 1;
    return cut->above.plus(cut->own, -shareBelow);
}

IntervalEstimate RankedOutcomes::gain(const OutcomeTally& chosen) const {
    return IntervalEstimate::ofShare(chosen.positives / all().positives,
                                     effectiveRows(all().positives, all().positiveSquares));
}

IntervalEstimate RankedOutcomes::lift(const OutcomeTally& chosen) const {
    return chosen.positiveShare().times(all().positives > 0 ? all().weight() / all().positives : 0);
}

IntervalEstimate RankedOutcomes::profitOverNone(const OutcomeTally& chosen, const ErrorCosts& costs) const {
    const double mean = costs.profit(chosen.positives, chosen.negatives) / all().weight();
    // A row saves a miss, costs a false alarm, or is not acted on.
    const OutcomeTally others = all().without(chosen);
    const double squares = chosen.positiveSquares * std::pow(costs.falseNegative - mean, 2) +
                           chosen.negativeSquares * std::pow(costs.falsePositive + mean, 2) +
                           (others.positiveSquares + others.negativeSquares) * mean * mean;
    return IntervalEstimate::ofMean(mean, std::sqrt(std::max(squares, 0.0)) / all().weight());
}

IntervalEstimate RankedOutcomes::profitOverAll(const OutcomeTally& chosen, const ErrorCosts& costs) const {
    return profitOverNone(all().without(chosen), costs).negated();
}

} // namespace tabscope
