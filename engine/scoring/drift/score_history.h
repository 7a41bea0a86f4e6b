#pragma once

#include "engine/scoring/drift/timeline.h"
#include "engine/scoring/metrics.h"

namespace tabscope {

struct ValidationSummary;

struct PeriodScores {
    std::string name; ///< These two are the Timeline's.
    int place = 0;
    int rows = 0;
    Scores scores;
    double error = 0; ///< By the history's metric, with its 95% interval.
    double low = 0;
    double high = 0;
    /// The mean prediction and the mean outcome. With two classes they are shares of the positive one, and with more
    /// there are none.
    std::optional<double> predicted, actual;
    /// Whether the error exceeds validation's by a tenth, and by more than chance explains in this many periods.
    bool isWorse = false;
};

/// A model's scores, period by period, beside those that it had in training.
struct ScoreHistory {
    Metric metric = Metric::LogLoss;
    bool isOfTwoClasses = false;
    double validationError = 0;
    std::vector<PeriodScores> periods; ///< Earliest first.
    Message axisTitle;

    /// Says whether the scores have held up.
    Message sentence() const;
};

/// `groups` is empty, or gives each scored row a group, as for `judge`.
ScoreHistory scoreByPeriod(const ScoredRows& scored, std::span<const double> groups, const Timeline& timeline,
                           double threshold, const ValidationSummary& validation);

} // namespace tabscope
