#pragma once

#include "engine/core/check.h"
#include "engine/core/run_context.h"
#include "engine/features/matching.h"
#include "engine/learners/trained_model.h"
#include "engine/scoring/intervals.h"
#include "engine/scoring/metrics.h"
#include "engine/scoring/verdict.h"

#include <vector>

namespace tabscope {

struct TestSet;

struct BaselineScores {
    const Learner* baseline = nullptr;
    Scores scores;         ///< At the threshold from `TrainedModel::thresholdOf`.
    Predictions predicted; ///< Kept only where there is a threshold, so that the scores can follow it.
};

/// A model and its baselines, scored on the same rows.
struct Evaluation {
    ScoredRows scored;
    Scores scores; ///< At the model's threshold.
    std::vector<BaselineScores> baselines;
    std::vector<Verdict> comparisons; ///< With each baseline.
    Verdict verdict;                  ///< See `overallVerdict`.
    /// For regression, the share of the rows inside their prediction interval at `defaultIntervalLevel`.
    std::optional<double> coverage;
    std::vector<Message> warnings; ///< Such as how many rows were left out, and why.
    std::vector<Check> checks;
};

struct EvaluateSettings {
    ColumnMapping mapping;
    std::string weightColumn; ///< Holds each row's weight in the scores; may be empty.
    /// Scores only the rows that were held back in training. The table must be the one that the model was trained on.
    bool onlyTestRows = false;
    Undone undone; ///< The corrections that are turned off.
};

/// Scores a table that has the model's columns and its target. Rows without a usable target are left out, and so are
/// those that the model learned from.
Evaluation evaluate(const TrainedModel& model, const Table& table, const EvaluateSettings& settings,
                    RunContext& context);
Evaluation evaluate(const TrainedModel& model, const TestSet& test, RunContext& context);

/// The baselines that a model is compared with, which are all but itself, each with the rows as `scoredBy` gives them.
std::vector<Rival> rivalsOf(const ModelParts& parts, FunctionRef<ScoredRows(const Learner&)> scoredBy);
/// Scores predictions that have been made and compared already.
Evaluation evaluatePredictions(const TrainedModel& model, ScoredRows scored, std::span<const Rival> rivals,
                               std::vector<Verdict> comparisons);

/// Computes the model's and the baselines' scores again, after the model's threshold has changed.
void scoreAtThreshold(Evaluation& evaluation, const TrainedModel& model);

} // namespace tabscope
