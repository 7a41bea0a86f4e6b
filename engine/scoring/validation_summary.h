#pragma once

#include "engine/scoring/classification.h"
#include "engine/scoring/metrics.h"
#include "engine/scoring/row_intervals.h"

#include <array>

namespace tabscope {

/// The mean losses of a model and of a rival on the same rows.
struct LossComparison {
    int rows = 0;
    double model = 0;
    double rival = 0;
    double standardError = 0; ///< Of the mean of the rows' differences.
};

LossComparison compareLosses(const Eigen::VectorXd& model, const Eigen::VectorXd& rival);

/// The rows whose probability of the positive class is in one range.
struct ProbabilityBand {
    double from = 0;
    double to = 0;
    int rows = 0;
    double positives = 0; ///< The rows' weights, by their actual class.
    double negatives = 0;
};

/// What a model keeps of its out-of-fold predictions: enough for scores, thresholds and intervals, but no rows.
struct ValidationSummary {
    int rows = 0;
    bool weighted = false;
    Scores scores;                          ///< At a threshold of 0.5. Read them through `scoresAt`.
    LossComparison overConstant;            ///< The rival is the class shares, or the mean.
    Eigen::MatrixXd confusion;              ///< For more than two classes. Read it through `confusionAt`.
    std::vector<IntervalAtLevel> intervals; ///< For regression: of all rows together.
    ErrorProfile errorProfile;              ///< For regression. Models from before it was kept have no bands.

    // For two classes.
    std::vector<ProbabilityBand> bands; ///< Highest probabilities first.
    std::vector<CalibrationBin> calibration;
    std::array<double, 3> bestThresholds{0.5, 0.5, 0.5}; ///< In the order of ThresholdGoal.

    Scores scoresAt(double threshold) const;
    /// actual class x predicted class. A band that the threshold cuts is shared between the two sides.
    Eigen::MatrixXd confusionAt(double threshold) const;
    ThresholdSweep sweep() const;

    /// The summary for a file that others may read: neighbouring bands are joined until each has five rows, so that
    /// no band gives one row's class away. The counts at `threshold` stay exact.
    [[nodiscard]] ValidationSummary pooled(double threshold) const;
};

/// Summarises all the rows. The counts are exact at `threshold`, at the best thresholds and at multiples of 0.0001.
ValidationSummary summariseValidation(const ScoredRows& outOfFold, double threshold);

double bestThreshold(const ValidationSummary& validation, ThresholdGoal goal);
/// The range of all rows' errors together. Empty for a classifier, and if the rows were too few for that level.
std::optional<Interval> conformalInterval(const ValidationSummary& validation, double level = defaultIntervalLevel);
/// The model's prediction interval. Empty in the same cases.
std::optional<RowInterval> rowInterval(const ValidationSummary& validation, double level = defaultIntervalLevel);

} // namespace tabscope
