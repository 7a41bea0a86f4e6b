#pragma once

#include "engine/objectives/predictions.h"

#include <vector>

namespace tabscope {

// The numbers behind a classifier's plots. Rows count by their weights.

/// actual class x predicted class.
Eigen::MatrixXd confusionMatrix(const ScoredRows& scored, double threshold);

/// What happens when one class is predicted wherever its probability reaches `threshold`.
struct OperatingPoint {
    double threshold = 0;
    double truePositives = 0;
    double falsePositives = 0;
};

/// One class against the rest, at every threshold that makes a difference.
struct ThresholdSweep {
    std::vector<OperatingPoint> points; ///< Highest threshold first.
    double positives = 0;
    double negatives = 0;
};

ThresholdSweep sweepThresholds(const ScoredRows& scored, int positiveClass);

struct PlotPoint {
    double x = 0;
    double y = 0;
};

// Both are thinned to about a thousand points, and are empty unless the rows hold both the class and another.
/// False positive rate against true positive rate.
std::vector<PlotPoint> rocCurve(const ThresholdSweep& sweep);
/// Recall against precision.
std::vector<PlotPoint> precisionRecallCurve(const ThresholdSweep& sweep);

struct CalibrationBin {
    double predicted = 0; ///< The mean probability of the class.
    double observed = 0;  ///< Its share of the rows.
    int rows = 0;
};

/// Up to ten bins of about as many rows each, by rising probability.
std::vector<CalibrationBin> calibration(const ScoredRows& scored, int positiveClass);

enum class ThresholdGoal { Accuracy, BalancedAccuracy, F1 };

/// The threshold at which two-class predictions best meet a goal. Give it out-of-fold rows, never test rows.
double bestThreshold(const ScoredRows& scored, ThresholdGoal goal);
/// The same, but the objective's neutral threshold unless the gain in (balanced) accuracy is more than chance would
/// give.
double cautiousThreshold(const ScoredRows& scored, ThresholdGoal goal);
/// The threshold that holds unless the user chooses one: the cautious one for accuracy or, if the classes were
/// balanced in training, for balanced accuracy.
double usualThreshold(const ScoredRows& scored);

} // namespace tabscope
