#include "ui/document/saved_work.h"

#include "engine/project/reopen.h"
#include "ui/common/text.h"

namespace tabscope::ui {

namespace {

OpenTable withSuggestedRoles(const CurrentTable& table) {
    return {table.origin, table.loaded, suggestRoles(table.loaded.table)};
}

} // namespace

SavedWork SavedWork::load(const std::filesystem::path& path, RunContext& context) {
    ReopenedProject reopened = reopenProject(path, context);
    SavedWork work{.project = reopened.project, .tuning = reopened.tuning, .notices = reopened.notices};
    if (const std::optional<Recipe>& draft = reopened.draft) {
        work.draft.settings = draft->settings;
        work.draft.start = {draft->pretrained, draft->pretrainedPath};
    }
    work.draft.scoredFile = reopened.scoredFile;
    if (reopened.table) {
        work.draft.table = withSuggestedRoles(*reopened.table);
    }
    if (reopened.testTable) {
        work.draft.testFile = withSuggestedRoles(*reopened.testTable);
    }
    for (ReopenedRun& run : reopened.runs) {
        const PlannedRun plan{toQString(run.name), run.recipe, run.table.value_or(Table()), run.testTable, run.id};
        if (run.result) {
            work.runs.push_back(plan.with(std::move(*run.result)));
        } else if (run.canResume()) {
            work.unfinished.push_back(plan);
        }
    }
    return work;
}

} // namespace tabscope::ui
