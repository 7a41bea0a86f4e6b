#include "engine/workflows/predict/target_scores.h"

#include "engine/workflows/predict/predict.h"
#include "engine/workflows/train/column_uses.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

TargetScores::TargetScores(const TrainedModel& model, const TableMatch& match, int rows, int mostPredictions)
    : model_(model),
      weightColumn_(matchName(match.extra, model.parts().provenance.weightColumn)),
      active_(match.target.has_value()),
      stride_(1 + std::max(rows - 1, 0) / (mostPredictions / model.target().objective->predictionColumns())),
      truth_{model.target().objective},
      predicted_(active_ ? (rows + stride_ - 1) / stride_ : 0, model.target().objective->predictionColumns()),
      marks_(predicted_.rows()) {}

void TargetScores::addBatch(const Table& table, const Table& replayed, const Table& matched, int firstRow) {
    if (!active_) {
        return;
    }
    fingerprint_.add(table);
    std::vector<double> weights;
    try {
        weights = rowWeights(replayed, weightColumn_);
    } catch (const Error&) { // The predictions do not depend on the weights, so they are still written.
        hasBadWeights_ = true;
        active_ = false;
    }
    const std::vector<double> actual = model_.target().read(matched);
    for (int row = 0; row < matched.rows(); ++row) {
        if (wants(firstRow + row)) {
            truth_.actual.push_back(actual[row]);
            if (!weights.empty()) {
                truth_.weights.push_back(weights[row]);
            }
        }
    }
}

void TargetScores::addPrediction(int row, const Inputs& inputs, const Predictions& predictions, int index) {
    marks_[row / stride_] = markOf(model_.parts().provenance, inputs.row(index), truth_.actual[row / stride_]);
    predicted_.row(row / stride_) = predictions.row(index);
}

void TargetScores::finish(const Undone& undone, PredictReport& report) const {
    // A target column that is still empty is usual in a table to be predicted.
    if (!hasBadWeights_ && std::ranges::all_of(truth_.actual, [](double value) { return std::isnan(value); })) {
        return;
    }
    if (hasBadWeights_) {
        report.warnings.push_back(
            Message::tr("There are no scores, because the weights in the column “%1” are not all numbers of 0 or more.")
                .with(weightColumn_));
        return;
    }
    std::vector<Message> leftOut;
    const Rows usable = truth_.usable(allRows(static_cast<int>(truth_.actual.size())), model_.target(), leftOut);
    for (const Message& reason : leftOut) {
        report.warnings.push_back(Message::tr("The scores do not cover every row. %1").with(reason));
    }
    if (usable.empty()) {
        return;
    }
    ScoredRows scored = truth_.about(usable);
    scored.predicted = predicted_(usable, Eigen::all);
    std::vector<std::uint64_t> marks;
    for (int& row : scored.rows) {
        marks.push_back(marks_[row]);
        row *= stride_;
    }
    const SeenRows seen = findSeenRows(model_.parts().provenance, scored, marks, fingerprint_.digits());
    Corrections corrections{undone};
    scored = scored.subset(fairRows(model_.target(), scored, seen, corrections).places);
    report.checks = std::move(corrections.made);
    report.scores = computeScores(scored, model_.threshold());
    report.scoredRows = scored.size();
}

} // namespace tabscope
