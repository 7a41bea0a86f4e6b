#pragma once

#include "engine/features/matching.h"
#include "engine/objectives/target_coding.h"
#include "engine/workflows/evaluate/fair_rows.h"

namespace tabscope {

class RunContext;
struct EvaluateSettings;

/// What is known about each row of a table, apart from its inputs.
struct Truth {
    std::shared_ptr<const Objective> objective;
    std::vector<double> actual;  ///< As from TargetCoding::read.
    std::vector<double> weights; ///< Empty without a column of weights.
    std::vector<double> groups;  ///< Empty unless the split is by group.

    /// Those of `rows` that have a known target and a weight. Adds a warning for each kind of row that has not.
    Rows usable(RowSpan rows, const TargetCoding& target, std::vector<Message>& warnings) const;
    /// The truth about `rows`, with no predictions yet.
    ScoredRows about(RowSpan rows) const;
};

/// Rows that are ready to be scored. All members are in the order of `truth.rows`.
struct TestSet {
    Inputs inputs;
    ScoredRows truth;
    std::vector<double> groups;
    std::vector<Message> warnings;
    std::vector<Check> checks;
    bool flatters = false; ///< Whether it includes rows that the model learned from.
};

/// The test set with only its `fairRows`, and the checks that say what was left out.
TestSet withFairRows(TestSet test, const TargetCoding& target, const SeenRows& seen, const Undone& undone);

/// `rows` must be usable, and the table must have the preprocessor's columns under their names.
TestSet makeTestSet(const Table& table, RowSpan rows, const Truth& truth, const Preprocessor& preprocessor);

struct ForeignColumns {
    ColumnMapping mapping;
    std::string weights; ///< May be empty.
    std::string groups;  ///< Ignored if the table lacks it.
};

/// The usable ones of `rows` of any table. Throws an Error if it lacks a column or has no such row.
TestSet readTestSet(const Table& table, RowSpan rows, const Preprocessor& preprocessor, const TargetCoding& target,
                    const ForeignColumns& columns, const Undone& undone);

/// The rows of a table that `evaluate` scores.
TestSet fairTestSet(const TrainedModel& model, const Table& table, const EvaluateSettings& settings);

/// In blocks, so that a large table shows progress and can be cancelled.
Predictions predictAll(const TrainedModel& model, const Inputs& inputs, RunContext& context);

} // namespace tabscope
