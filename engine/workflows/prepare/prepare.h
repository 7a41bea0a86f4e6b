#pragma once

#include "engine/formats/read_table.h"
#include "engine/preparation/prepared_table.h"

#include <memory>

namespace tabscope {

using SharedPreparedTable = std::shared_ptr<const PreparedTable>;

/// Reads a step's file. Only a file will do: a model must not make its reader wait on a pipe or call a server.
LoadedTable readSecondTable(const SecondTable& table, RunContext& context);

/// Applies the steps, with their files' paths made absolute. Null if there are no steps.
SharedPreparedTable prepareTable(const Table& table, PreparationSteps steps, RunContext& context,
                                 OnFailure onFailure = OnFailure::Throw);

/// What one step did to the number of rows or columns, such as "333 of 344 rows kept".
Message outcomeOf(const PreparationStep& step, const StepReport& report);

/// What a step would do, for an editor.
struct StepPreview {
    PreparationStep step; ///< With what was left open filled in.
    Table table;          ///< The columns that it reads and makes come first.
    Rows sourceRows;
    Message outcome;
    std::vector<Message> warnings;
};

/// Tries `step` after those of `before`. Throws what the step would.
StepPreview previewStep(const PreparedTable& before, const PreparationStep& step, const SecondTableReader& read,
                        RunContext& context);

} // namespace tabscope
