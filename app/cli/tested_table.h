#pragma once

#include "app/cli/table_flags.h"
#include "engine/workflows/evaluate/evaluate.h"

namespace tabscope::cli {

/// A table that has the target, with a model's predictions for the rows that `evaluate` would score.
struct TestedTable {
    Table table;
    ScoredRows scored;
};

/// The TABLE argument and the flags of a command that analyses such a table.
struct TestedTableFlags {
    TableFlags table;
    EvaluateSettings settings;

    /// Declare these last: they start a section of the help.
    void addTo(Flags& flags);
    /// Prints the warnings about the table and about the rows that are left out.
    TestedTable score(const TrainedModel& model, RunContext& context);
};

} // namespace tabscope::cli
