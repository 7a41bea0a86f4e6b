#pragma once

#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/monitor/contender.h"

namespace tabscope {

/// The best model against one of the others.
struct Matchup {
    int against = 0;
    Verdict verdict; ///< The other model stands in the baseline's place.
};

/// Several models, scored on the same rows.
struct ModelComparison {
    int rows = 0;
    Message aboutRows;          ///< Which rows these are, or why there are none.
    std::vector<Scores> scores; ///< For each model, at its own threshold. Empty if there are no rows.
    Metric metric = Metric::LogLoss;
    int best = 0; ///< The model with the lowest value of `metric`, whether or not its lead is clear.
    std::vector<Matchup> matchups;
    std::vector<Message> warnings;
    std::vector<Check> checks;

    /// Whether the best model clearly beats every other.
    bool hasWinner() const;
};

/// Scores the models on those rows of a table that have a known target and that none of them learned from.
ModelComparison compareModels(std::span<const Contender> contenders, const Table& table,
                              const EvaluateSettings& settings, RunContext& context);

/// The same from predictions that are at hand: one set for each model, all of the same rows. `groups` is as for
/// `judge`.
ModelComparison compareScoredRows(std::span<const Contender> contenders, std::vector<ScoredRows> scored,
                                  std::span<const double> groups = {});

} // namespace tabscope
