#include "app/cli/projects.h"

#include "app/cli/console.h"
#include "app/cli/training_flags.h"
#include "engine/core/atomic_file.h"

#include <algorithm>

namespace tabscope::cli {

OptionalProject::OptionalProject(const std::string& path, const std::string& output) {
    if (!path.empty()) {
        project_ = std::filesystem::exists(path) ? Project::open(path, contents_) : Project::create(path);
        refuseToOverwrite(output, path);
    }
}

void OptionalProject::save(const Tuning& tuning) {
    if (project_) {
        project_->saveTuning(tuning);
    }
}

TrainResult OptionalProject::train(const TrainingFlags& flags, const TrainRequest& request, RunContext& context,
                                   const TrainObserver& observer) {
    if (!project_) {
        return tabscope::train(request, context, observer);
    }
    const Recipe recipe = flags.recipe(request);
    const auto interrupted = std::ranges::find_if(contents_.runs, [&](const SavedRun& run) {
        return !run.result && run.recipe.settings == recipe.settings &&
               run.recipe.table.fingerprint == recipe.table.fingerprint &&
               run.recipe.testTable.has_value() == recipe.testTable.has_value() &&
               run.recipe.pretrainedPath.filename() == recipe.pretrainedPath.filename();
    });
    if (interrupted != contents_.runs.end()) {
        note(Message::tr("Resuming the interrupted run “%1”.").with(interrupted->name));
        run_ = interrupted->id;
    } else {
        project_->saveDraft(recipe);
        run_ = project_->addRun(modelKind(recipe.settings.model).name + ", " + recipe.settings.preset, recipe);
    }
    std::size_t known = 0;
    const auto onStart = [&](const TrainStart& start) {
        known = start.warnings.size();
        observer.onStart(start);
    };
    try {
        TrainResult result = project_->train(run_, request, context, {onStart, observer.onProgress});
        warn(std::span(result.warnings).subspan(known));
        return result;
    } catch (const Error&) {
        // It would only fail again if it were taken up.
        project_->removeRun(run_);
        throw;
    }
}

void OptionalProject::setThreshold(double threshold) {
    if (project_) {
        project_->setThreshold(run_, threshold);
    }
}

} // namespace tabscope::cli
