#pragma once

#include "engine/workflows/evaluate/test_set.h"
#include "engine/workflows/train/train.h"

namespace tabscope {

/// A request's table, made ready for training. The test rows are kept apart, where no trainer can reach them:
/// row i of `inputs`, `targets` and the folds is row `split.training[i]` of the table.
struct TrainingData {
    TargetCoding target;
    Truth truth;                 ///< By the table's rows.
    SplitSettings splitSettings; ///< As the split was made.
    Split split;
    TableShape shape;
    std::vector<Options> candidates;
    Preprocessor preprocessor;
    Table table;   ///< With the preprocessor's columns under their names.
    Inputs inputs; ///< To train on: see `Preprocessor::fitTransform`.
    Targets targets;
    std::vector<Fold> folds;
    std::optional<TestSet> test;
    std::string fingerprint;
    std::vector<Message> warnings;
    std::vector<Check> checks;

    /// The training rows as the saved model reads them, to compare bit for bit with the rows of a later table.
    Inputs inputsAsScored() const { return preprocessor.transform(table, split.training); }
};

TrainingData prepareTraining(const TrainRequest& request, RunContext& context);

/// It refers to both arguments.
EnsemblePlan planOf(const TrainRequest& request, const TrainingData& data);

/// A fingerprint of all that decides how training goes.
std::string subjectOf(const TrainRequest& request, const TrainingData& data);

/// Each row that a member held out, with the mean prediction of those that did.
ScoredRows outOfFoldPredictions(const TrainingData& data, std::span<const Member> members);

} // namespace tabscope
