#pragma once

#include "engine/plots/bars.h"
#include "engine/plots/cells.h"

namespace tabscope {
struct ScoredRows;
struct ValidationSummary;
} // namespace tabscope

namespace tabscope::plots {

/// Actual classes down, predicted classes across. Rows count by their weights.
Cells confusionCells(const ScoredRows& scored, const std::vector<std::string>& classes, double threshold);
Cells confusionCells(const ValidationSummary& summary, const std::vector<std::string>& classes, double threshold);

/// The actual classes that occur in a confusion matrix, the most common first.
std::vector<int> classesBySize(const Cells& confusion);
/// The precision and the recall of those classes, from the very counts of a confusion matrix.
Bars precisionAndRecallBars(const Cells& confusion);

/// How well one class is told from all others.
struct ClassPlots {
    Plot roc;
    Plot precisionRecall;
    Plot calibration;
};

ClassPlots classPlots(const ScoredRows& scored, int positiveClass);
/// For two classes. Each corner of these curves stands for several rows, so they can go into a report.
ClassPlots pooledClassPlots(const ValidationSummary& summary, double threshold);

} // namespace tabscope::plots
