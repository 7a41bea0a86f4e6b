#include "app/cli/projects.h"

#include "app/cli/console.h"
#include "app/cli/interrupts.h"
#include "app/cli/training_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/project/reopen.h"

namespace tabscope::cli {

OptionalProject::OptionalProject(const std::string& path, const std::string& output) {
    if (path.empty()) {
        return;
    }
    project_ = Project::openOrCreate(path, contents_);
    refuseToOverwrite(output, path);
    Interrupts::cancelOnTermination();
    if (!contents_.draft) {
        note(projectKeepsRows());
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
    const SavedRun* interrupted = findInterruptedRun(contents_, recipe);
    if (interrupted != nullptr) {
        note(Message::tr("Resuming the interrupted run “%1”.").with(interrupted->name));
        run_ = interrupted->id;
    } else {
        project_->saveDraft(recipe);
        run_ = project_->addRun(modelKind(recipe.settings.model).name + ", " + recipe.settings.preset, recipe);
    }
    TrainObserver withWarnings = observer;
    withWarnings.onWarning = [](const Message& warning) { warn(std::span(&warning, 1)); };
    try {
        return project_->train(run_, request, context, withWarnings);
    } catch (const Error&) {
        if (interrupted == nullptr) {
            project_->removeUnlessResumable(run_);
        }
        throw;
    }
}

std::vector<const TrainResult*> OptionalProject::earlierRuns() const {
    std::vector<const TrainResult*> runs;
    for (const SavedRun& run : contents_.runs) {
        if (run.result) {
            runs.push_back(&*run.result);
        }
    }
    return runs;
}

void OptionalProject::addAlternative(const Recipe& recipe, const TrainResult& result) {
    if (project_) {
        run_ = project_->addRun(result.model.name().text(), recipe);
        project_->saveResult(run_, result);
    }
}

void OptionalProject::setThreshold(double threshold) {
    if (project_) {
        project_->setThreshold(run_, threshold);
    }
}

} // namespace tabscope::cli
