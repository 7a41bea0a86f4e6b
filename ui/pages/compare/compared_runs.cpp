#include "ui/pages/compare/compared_runs.h"

#include "engine/project/repeat.h"
#include "engine/workflows/evaluate/compare.h"
#include "engine/workflows/monitor/model_columns.h"

#include <algorithm>

namespace tabscope::ui {

std::vector<Contender> ComparedRuns::contenders() const {
    std::vector<Contender> all;
    all.reserve(runs.size());
    for (const RunPtr& run : runs) {
        all.push_back(contenderOf(run->name.toStdString(), *run, run->recipe, run->table));
    }
    return all;
}

bool ComparedRuns::areTestedAlike() const {
    const auto testFile = [](const Run& run) { return run.recipe.testTable.value_or(TableOrigin()).fingerprint; };
    return std::ranges::all_of(runs, [&](const RunPtr& run) {
        const Run& first = *runs.front();
        return run->test && first.test && run->test->scored.rows == first.test->scored.rows &&
               testedAlike(first.model, run->model) && testFile(first) == testFile(*run);
    });
}

Table ComparedRuns::table() const {
    Table newest;
    for (const RunPtr& run : runs) {
        if (const Table own = run->testTable.value_or(run->table); own.columnCount() > 0) {
            newest = own;
        }
    }
    return newest;
}

ModelComparison ComparedRuns::compare(RunContext& context) const {
    if (areTestedAlike()) {
        std::vector<ScoredRows> scored;
        scored.reserve(runs.size());
        for (const RunPtr& run : runs) {
            scored.push_back(run->test.value().scored);
        }
        const std::vector<double> groups = splitGroupsOf(runs.front()->model, table(), scored.front().rows);
        return compareScoredRows(contenders(), std::move(scored), groups);
    }
    if (table().columnCount() == 0) {
        return {.aboutRows = Message::tr("These runs were not tested on the same rows, and their tables are not at "
                                         "hand. Open the table that one of them was trained on.")};
    }
    return compareModels(contenders(), table(), {}, context);
}

} // namespace tabscope::ui
