#include "app/cli/tested_table.h"

#include "app/cli/console.h"
#include "engine/workflows/evaluate/test_set.h"

namespace tabscope::cli {

void TestedTableFlags::addTo(Flags& flags) {
    flags.toggle("--test-rows", settings.onlyTestRows, "Use only the test rows; TABLE must be the training table");
    flags.text("--weights", "COLUMN", settings.weightColumn,
               "Each row's weight in the scores (default: as in training, if the table has that column)");
    addMappingFlag(flags, settings.mapping);
    table.addTo(flags);
}

TestedTable TestedTableFlags::score(const TrainedModel& model, RunContext& context) {
    settings.undone = table.undone;
    Table cells = table.read(context).table;
    TestSet test = fairTestSet(model, cells, settings);
    warn(test.checks);
    warn(test.warnings);
    test.truth.predicted = predictAll(model, test.inputs, context);
    return {std::move(cells), std::move(test.truth)};
}

} // namespace tabscope::cli
