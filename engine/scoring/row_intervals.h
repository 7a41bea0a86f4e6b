#pragma once

#include "engine/scoring/intervals.h"

namespace tabscope {

/// The errors of the validation rows whose predictions were near one value.
struct ErrorBand {
    double prediction = 0;               ///< Their mean prediction.
    std::vector<IntervalAtLevel> ladder; ///< Of their errors, each divided by `ErrorGrowth::sizeAt`.
};

/// The overall trend: errors grow as a power of the prediction. It also reaches beyond the highest band.
struct ErrorGrowth {
    double power = 0; ///< From 0, for errors of one size, to 1, for errors in proportion to the prediction.
    double from = 1;  ///< The prediction at which the growth starts.

    double sizeAt(double prediction) const;
};

/// How a regression's errors depend on its prediction (Mondrian conformal prediction, with overlapping bands).
struct ErrorProfile {
    ErrorGrowth growth;
    std::vector<ErrorBand> bands; ///< Lowest predictions first.
};

/// It has no bands for a classifier, or if the rows are too few to tell.
ErrorProfile profileErrors(const ScoredRows& outOfFold);

/// A prediction interval at one level, whose width follows each row's prediction.
class RowInterval {
public:
    struct Ends {
        double low = 0;
        double high = 0;
    };

    /// `overall` is the interval of all rows together at that level. It stands in if the profile has no bands, and is
    /// the least width where a band has too few rows for the level.
    RowInterval(const ErrorProfile& profile, double level, const Interval& overall);

    /// Whether rows can get different widths.
    bool followsRow() const { return !predictions_.empty(); }
    /// Kept to the values that the objective allows.
    Ends around(double prediction, const Objective& objective) const;

private:
    Interval errorsAt(double prediction) const;

    ErrorGrowth growth_;
    std::vector<double> predictions_;
    std::vector<Interval> intervals_; ///< For each of `predictions_`.
    std::optional<Interval> leastWidth_;
};

/// The share of rows whose target is inside their interval.
double coverage(const ScoredRows& scored, const RowInterval& interval);
/// The same for each fifth of the rows, lowest predictions first. Empty if a fifth would have too few rows to say.
std::vector<double> coverageByFifth(const ScoredRows& scored, const RowInterval& interval);

} // namespace tabscope
