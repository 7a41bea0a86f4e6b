#pragma once

#include "engine/table/checks/outcomes.h"

namespace tabscope {

/// How well a rule that reads one column predicts the classes. Errors are shares of a constant guess's error.
struct RuleScore {
    double agreement = 0;     ///< The share of the rows that it gets right.
    double error = 1;         ///< With all rows counting equally.
    double balancedError = 1; ///< With all classes counting equally.
};

// `cells` has a number from 0 for each outcome.

/// The rule that predicts the commonest class among the other rows with the same cell.
RuleScore scoreLevels(std::span<const int> cells, const Outcomes& outcomes);
/// The best rule that cuts the cells into at most `ranges` ranges, and predicts one class in each.
RuleScore scoreRanges(std::span<const int> cells, const Outcomes& outcomes, int ranges);

} // namespace tabscope
