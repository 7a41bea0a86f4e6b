#include "engine/plots/classifier_plots.h"

#include "engine/plots/in_order.h"
#include "engine/plots/row_groups.h"
#include "engine/scoring/validation_summary.h"

#include <algorithm>
#include <numeric>

namespace tabscope::plots {
namespace {

Series modelCurve(const std::vector<PlotPoint>& points) {
    Series series{.name = Message::tr("Model")};
    for (const PlotPoint& point : points) {
        series.points.push_back({point.x, point.y});
    }
    return series;
}

Series guideLine(const Message& name, double left, double right) {
    return {name, {{0, left}, {1, right}}, Stroke::Dashes, neutralColour};
}

/// Slightly more than 1, so that a line along the top is not cut in half.
constexpr double topOfShares = 1.01;

Plot rocPlot(const ThresholdSweep& sweep) {
    const Series curve = modelCurve(rocCurve(sweep));
    return {.title = Message::tr("ROC curve"),
            .caption = curve.points.empty() ? Message::tr("This curve needs rows of this class and of another one.")
                                            : Message::tr("Nearer the top left corner is better."),
            .x = {Message::tr("False positive rate"), 0, 1},
            .y = {Message::tr("True positive rate"), 0, topOfShares},
            .series = {curve, guideLine(Message::tr("Random guess"), 0, 1)}};
}

Plot precisionRecallPlot(const ThresholdSweep& sweep) {
    const double share = sweep.positives > 0 ? sweep.positives / (sweep.positives + sweep.negatives) : 0;
    return {.title = Message::tr("Precision and recall"),
            .caption = Message::tr("Nearer the top right corner is better."),
            .x = {Message::tr("Recall"), 0, 1},
            .y = {Message::tr("Precision"), 0, topOfShares},
            .series = {modelCurve(precisionRecallCurve(sweep)), guideLine(Message::tr("Random guess"), share, share)}};
}

Plot calibrationPlot(const std::vector<CalibrationBin>& measured) {
    Series bins = modelCurve({});
    for (const CalibrationBin& bin : measured) {
        bins.points.push_back({bin.predicted, bin.observed});
    }
    return {.title = Message::tr("Calibration"),
            .caption = Message::tr("Reliable probabilities lie on the diagonal."),
            .x = {Message::tr("Predicted probability"), 0, 1},
            .y = {Message::tr("Actual share"), 0, topOfShares},
            .series = {bins, {{}, bins.points, Stroke::Markers}, guideLine(Message::tr("Perfect"), 0, 1)}};
}

Cells countCells(const Eigen::MatrixXd& counts, const std::vector<std::string>& classes) {
    const std::vector<Message> labels = labelsInOrder(classes, allRows(static_cast<int>(classes.size())));
    Cells cells{.title = Message::tr("Confusion matrix"),
                .caption = Message::tr("Rows are actual classes, and columns are predicted classes."),
                .rowTitle = Message::tr("Actual class"),
                .rowLabels = labels,
                .columnLabels = labels};
    for (int actual = 0; actual < counts.rows(); ++actual) {
        cells.values.emplace_back(counts.row(actual).begin(), counts.row(actual).end());
    }
    return cells;
}

} // namespace

Cells confusionCells(const ScoredRows& scored, const std::vector<std::string>& classes, double threshold) {
    return countCells(confusionMatrix(scored, threshold), classes);
}

Cells confusionCells(const ValidationSummary& summary, const std::vector<std::string>& classes, double threshold) {
    return countCells(summary.confusionAt(threshold), classes);
}

std::vector<int> classesBySize(const Cells& confusion) {
    std::vector<double> sizes(confusion.values.size());
    std::ranges::transform(confusion.values, sizes.begin(),
                           [](const std::vector<double>& row) { return std::accumulate(row.begin(), row.end(), 0.0); });
    std::vector<int> classes = allRows(static_cast<int>(sizes.size()));
    std::erase_if(classes, [&](int label) { return sizes[label] == 0; });
    std::ranges::stable_sort(classes, std::greater(), [&](int label) { return sizes[label]; });
    return classes;
}

Bars precisionAndRecallBars(const Cells& confusion) {
    BarSeries precision{Message::tr("Precision")};
    BarSeries recall{.name = Message::tr("Recall"), .colour = 1};
    std::vector<Message> labels;
    for (const int label : classesBySize(confusion)) {
        labels.push_back(confusion.rowLabels[label]);
        precision.values.push_back(confusion.columnShare(label, label));
        recall.values.push_back(confusion.rowShare(label, label));
    }
    return {.title = Message::tr("By class"),
            .caption = Message::tr("Precision is how often a predicted class is right. Recall is how much of an actual "
                                   "class is found. The most common class comes first."),
            .labelTitle = Message::tr("Class"),
            .labels = labels,
            .style = BarStyle::Paired,
            .series = {precision, recall},
            .format = NumberStyle::WholePercent};
}

ClassPlots classPlots(const ScoredRows& scored, int positiveClass) {
    const ThresholdSweep sweep = sweepThresholds(scored, positiveClass);
    return {rocPlot(sweep), precisionRecallPlot(sweep), calibrationPlot(calibration(scored, positiveClass))};
}

ClassPlots pooledClassPlots(const ValidationSummary& summary, double threshold) {
    const ThresholdSweep sweep = summary.pooled(threshold).sweep();
    std::vector<CalibrationBin> bins = summary.calibration;
    std::erase_if(bins, [](const CalibrationBin& bin) { return bin.rows < fewestRowsInGroup; });
    return {rocPlot(sweep), precisionRecallPlot(sweep), calibrationPlot(bins)};
}

} // namespace tabscope::plots
