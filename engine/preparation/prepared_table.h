#pragma once

#include "engine/core/run_context.h"
#include "engine/preparation/makers.h"

namespace tabscope {

struct StepReport {
    int rowsBefore = 0;
    int rowsAfter = 0;
    std::vector<Message> warnings;
    Message failure; ///< If set, the step changed nothing.
};

/// A table after its steps.
struct PreparedTable {
    Table source; ///< As it was read, and then the rows that were appended.
    Table table;
    Rows sourceRows;                 ///< For each row of `table`, its place in `source`. They rise.
    PreparationSteps steps;          ///< With what was left open filled in.
    std::vector<StepReport> reports; ///< For each of `steps`.
    SavedSteps saved;                ///< Those that make columns.

    /// The warnings of all steps.
    std::vector<Message> warnings() const;
    /// Throws an Error if a step has failed.
    void requireEveryStep() const;
};

enum class OnFailure {
    Throw,
    Skip ///< For a window, which must show the list so that the user can put the step right.
};

PreparedTable applySteps(const Table& table, const PreparationSteps& steps, const SecondTableReader& read,
                         RunContext& context, OnFailure onFailure = OnFailure::Throw);

/// The steps with each filter that names a column which does not exist yet moved to the end, where it may.
PreparationSteps withFiltersAfterTheirColumns(PreparationSteps steps, const Table& table);

} // namespace tabscope
