#pragma once

#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/monitor/contender.h"

namespace tabscope {

class TableWriter;

/// What one model says about one row.
struct Decision {
    int label = -1; ///< The place of the predicted class among that model's classes; -1 for a number.
    /// The predicted number, or the probability of `ChangedDecisions::positive`, or without one that of the class.
    double value = 0;
};

/// The rows for which some model decides otherwise than the first. A predicted number counts as another decision if it
/// differs by more than the first model's mean error in validation.
struct ChangedDecisions {
    int rowsScored = 0;
    Rows rows;                                    ///< Of the table, with the largest change first.
    std::vector<std::vector<Decision>> decisions; ///< For each model, one for each of `rows`.
    std::string positive;                         ///< Empty unless all models have the same two classes.
    std::vector<Message> sentences;               ///< For each model after the first, how many rows it changes.
    std::vector<int> counts;                      ///< Those numbers.
};

/// Scores every row, whether or not the models learned from it. The table need not have the target.
ChangedDecisions findChangedDecisions(std::span<const Contender> contenders, const Table& table,
                                      const EvaluateSettings& settings, RunContext& context);

/// For each changed row: its number, the table's own cells, and each model's prediction. The caller commits the writer.
void writeChangedDecisions(const ChangedDecisions& changes, std::span<const Contender> contenders, const Table& table,
                           TableWriter& writer);

} // namespace tabscope
