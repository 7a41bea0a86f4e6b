#pragma once

#include "engine/scoring/metrics.h"
#include "engine/scoring/ranking/interval_estimate.h"

#include <optional>
#include <vector>

namespace tabscope {

/// How a model does on one group of rows. Rows count by their weights.
struct GroupScores {
    Scores scores;
    /// In a calibrated model, `predicted` is within the interval of `actual`. They are the mean probability of the
    /// positive class and its share; with more classes, the mean probability of the predicted class and the accuracy;
    /// and for a quantity, the mean prediction and the mean.
    double predicted = 0;
    IntervalEstimate actual;
    std::vector<IntervalEstimate> selectionRates; ///< For each class, the share of the rows that are given it.
    // For two classes. Each is empty if the group has no row of the class that it is about.
    std::optional<double> truePositiveRate;
    std::optional<double> falsePositiveRate;
};

/// There must be at least one row.
GroupScores scoreGroup(const ScoredRows& group, double threshold);

} // namespace tabscope
