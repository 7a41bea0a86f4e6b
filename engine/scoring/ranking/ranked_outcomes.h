#pragma once

#include "engine/scoring/ranking/interval_estimate.h"
#include "engine/scoring/ranking/stakes.h"

#include <vector>

namespace tabscope {

struct ScoredRows;

/// The actual classes of some rows of a two-class table.
struct OutcomeTally {
    double rows = 0;
    double positives = 0; ///< Sums of the rows' weights.
    double negatives = 0;
    double positiveSquares = 0; ///< Sums of their squares, since uneven weights widen an interval.
    double negativeSquares = 0;

    static OutcomeTally ofRow(bool isPositive, double weight);
    /// These rows and `factor` times the others.
    [[nodiscard]] OutcomeTally plus(const OutcomeTally& other, double factor = 1) const;
    [[nodiscard]] OutcomeTally without(const OutcomeTally& part) const { return plus(part, -1); }

    double weight() const { return positives + negatives; }
    IntervalEstimate positiveShare() const;
};

/// A two-class model's rows, from the highest probability to the lowest. It says what acting on the first of them does.
class RankedOutcomes {
public:
    /// There must be at least one row.
    explicit RankedOutcomes(const ScoredRows& scored);
    explicit RankedOutcomes(const ValidationSummary& validation);

    const OutcomeTally& all() const { return steps_.back().above; }
    /// The first `share` of the rows. Rows of equal probability are divided in proportion, as a draw would on average.
    OutcomeTally top(double share) const;
    /// The rows whose probability is at least `threshold`.
    OutcomeTally reaching(double threshold) const;

    /// The share of all positive rows that are among `chosen`: the cumulative gain, or recall.
    IntervalEstimate gain(const OutcomeTally& chosen) const;
    /// How many times as common the positive class is among `chosen` as among all rows.
    IntervalEstimate lift(const OutcomeTally& chosen) const;
    /// What acting on `chosen` saves compared with acting on none, for each row of the whole table.
    IntervalEstimate profitOverNone(const OutcomeTally& chosen, const ErrorCosts& costs) const;
    /// The same, compared with acting on all.
    IntervalEstimate profitOverAll(const OutcomeTally& chosen, const ErrorCosts& costs) const;

private:
    /// The rows whose probability is from `from` to `to`.
    struct Step {
        double from = 0;
        double to = 0;
        OutcomeTally own;
        OutcomeTally above; ///< With those of all earlier steps.
    };

    void add(double from, double to, const OutcomeTally& tally);

    std::vector<Step> steps_;
};

} // namespace tabscope
