#include "ui/document/saved_work.h"

#include "engine/project/reopen.h"
#include "engine/table/fingerprint.h"
#include "ui/common/text.h"

namespace tabscope::ui {

namespace {

OpenTable withSuggestedRoles(const CurrentTable& table) {
    return {table.origin, table.loaded, suggestRoles(table.loaded.table)};
}

/// A finished run needs its steps only for the rows that they appended. If the steps' files are gone or have changed,
/// the run does without its table.
PlannedRun withRunSteps(PlannedRun plan, const std::optional<TrainResult>& result, RunContext& context) {
    PreparationSteps steps = plan.recipe.settings.steps;
    std::erase_if(steps,
                  [&](const PreparationStep& step) { return result && !std::holds_alternative<AppendStep>(step); });
    if (plan.table.columnCount() > 0) {
        plan.prepared = prepareTable(plan.table, steps, context, OnFailure::Skip);
    }
    if (result && plan.prepared && fingerprint(plan.prepared->source) != result->model.parts().provenance.fingerprint) {
        plan.table = {};
        plan.prepared = nullptr;
    }
    return plan;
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
        if (!work.draft.settings.steps.empty() && work.draft.table.table().columnCount() > 0) {
            work.draft.table = work.draft.table.withSteps(work.draft.settings.steps, context);
        }
    }
    if (reopened.testTable) {
        work.draft.testFile = withSuggestedRoles(*reopened.testTable);
    }
    for (ReopenedRun& run : reopened.runs) {
        const PlannedRun plan = withRunSteps(
            {toQString(run.name), run.recipe, run.table.value_or(Table()), run.testTable, run.id}, run.result, context);
        if (run.result) {
            work.runs.push_back(plan.with(std::move(*run.result)));
        } else if (run.canResume()) {
            work.unfinished.push_back(plan);
        }
    }
    return work;
}

} // namespace tabscope::ui
