#pragma once

#include "engine/learners/trained_model.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/evaluate/test_set.h"

namespace tabscope {

struct PredictReport;

/// Scores predictions against the table's own target as `evaluate` does, but batch by batch.
class TargetScores {
public:
    /// A row takes one prediction for each class. If the table needs more than `mostPredictions`, evenly spaced rows
    /// are scored.
    TargetScores(const TrainedModel& model, const TableMatch& match, int rows, int mostPredictions);

    /// Reads the truth about the next batch. `matched` is from `matchedTable`.
    void addBatch(const Table& table, const Table& replayed, const Table& matched, int firstRow);
    /// Whether the row, counted in the whole table, is scored.
    bool wants(int row) const { return active_ && row % stride_ == 0; }
    /// Call it once for each wanted row, in any order.
    void addPrediction(int row, const Inputs& inputs, const Predictions& predictions, int index);
    /// Fills in the scores and their warnings.
    void finish(const Undone& undone, PredictReport& report) const;

private:
    const TrainedModel& model_;
    std::string weightColumn_; ///< Under the table's name for it.
    bool active_;
    bool hasBadWeights_ = false;
    int stride_;
    Truth truth_; ///< Of the wanted rows.
    Predictions predicted_;
    std::vector<std::uint64_t> marks_; ///< From `markOf`.
    TableFingerprint fingerprint_;
};

} // namespace tabscope
