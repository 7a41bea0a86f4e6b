#pragma once

#include "engine/scoring/ranking/ranked_outcomes.h"

#include <optional>
#include <vector>

namespace tabscope {

/// Profits are given for a table of this many rows.
inline constexpr int rowsOfProfit = 1000;

/// What acting on the rows with the highest probabilities achieves.
struct Targeting {
    double share = 0; ///< Of all rows, those that are acted on.
    IntervalEstimate gain;
    IntervalEstimate precision;
    IntervalEstimate lift;
    // For `rowsOfProfit` rows. Both are 0 without costs.
    IntervalEstimate profitOverNone;
    IntervalEstimate profitOverAll;
};

/// A tenth of the ranked rows.
struct Decile {
    IntervalEstimate positiveShare;
    IntervalEstimate lift;
    Targeting cumulative; ///< With the deciles before it.
};

/// What a two-class model is worth to someone who acts on its ranking.
struct Worth {
    int rows = 0;
    bool onValidationRows = false;
    double positiveShare = 0;
    Stakes stakes;
    Targeting atThreshold;
    /// From no row to all, in steps of at least ten rows, so that no step gives one row's class away.
    std::vector<Targeting> curve;
    std::vector<Decile> deciles; ///< The highest probabilities first.

    /// Rows of one class have no better or worse order.
    bool hasBothClasses() const { return positiveShare > 0 && positiveShare < 1; }
};

Worth worthOf(const RankedOutcomes& ranked, double threshold, const Stakes& stakes);

} // namespace tabscope
