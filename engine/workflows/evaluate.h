#pragma once

#include "engine/core/run_context.h"
#include "engine/data/matching.h"
#include "engine/training/intervals.h"
#include "engine/training/metrics.h"
#include "engine/training/trained_model.h"
#include "engine/training/verdict.h"

#include <vector>

namespace tabscope {

struct BaselineScores {
    Baseline baseline = Baseline::Constant;
    Scores scores;
};

/// A model and its baselines, scored on the same rows.
struct Evaluation {
    ScoredRows scored;
    Scores scores; ///< At the model's threshold. For another, call `computeScores`.
    std::vector<BaselineScores> baselines;
    Verdict verdict;
    /// For regression, the share of the rows inside their prediction interval at `defaultIntervalLevel`.
    std::optional<double> coverage;
    std::vector<Message> warnings; ///< Such as how many rows were left out, and why.
};

struct EvaluateSettings {
    ColumnMapping mapping;
    std::string weightColumn; ///< Holds each row's weight in the scores; may be empty.
};

/// Scores a table that has the model's columns and its target. Rows without a usable target are left out.
Evaluation evaluate(const TrainedModel& model, const Table& table, const EvaluateSettings& settings,
                    RunContext& context);

/// Scores `rows` of prepared inputs. `actual` and `weights` (which may be empty) are for all rows of the inputs.
Evaluation evaluateRows(const TrainedModel& model, const Inputs& inputs, RowSpan rows, std::span<const double> actual,
                        std::span<const double> weights, RunContext& context);

} // namespace tabscope
