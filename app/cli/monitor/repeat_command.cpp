#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/interrupts.h"
#include "app/cli/monitor/comparison_output.h"
#include "app/cli/training_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/project/reopen.h"
#include "engine/project/repeat.h"
#include "engine/store/model_file.h"

#include <algorithm>
#include <array>

namespace tabscope::cli {
namespace {

class RepeatCommand : public Command {
public:
    std::string name() const override { return "repeat"; }
    std::string summary() const override { return "Train a project's run again on a newer table, and compare the two"; }

    void declare(Flags& flags) override {
        flags.positional("PROJECT", projectPath_, "A project from the window, or from `train --project`");
        flags.positional("TABLE", table_.path, "The newer table, which is read as the run's own was");
        flags.text("--run", "NAME", runName_, "The run to repeat (default: the latest)");
        flags.text("--out", "MODEL", out_, "Where to save the new model, besides the project");
        output_.addTo(flags, "--changes");
        table_.addDatabaseFlags(flags);
    }

    void run(RunContext& context) override {
        checkPaths();
        ProjectContents contents;
        const std::shared_ptr<Project> project = Project::open(projectPath_, contents);
        const SavedRun& earlier = runToRepeat(contents, runName_);
        const Contender old = contenderOf(earlier, context);
        const Repeat repeat = planRepeat(earlier.recipe, old.model, table_.source(), context);
        warn(repeat.notes);

        const SavedRun* interrupted = findInterruptedRun(contents, repeat.recipe);
        std::vector<std::string> taken(contents.runs.size());
        std::ranges::transform(contents.runs, taken.begin(), &SavedRun::name);
        const std::string name =
            interrupted != nullptr ? interrupted->name : nameOfRepeat(earlier.name, earlier.recipe, repeat, taken);
        const int id = interrupted != nullptr ? interrupted->id : project->addRun(name, repeat.recipe);
        const TrainResult result = trainRepeat(*project, id, repeat, context);
        if (!out_.empty()) {
            saveModel(result.model, out_);
        }
        const Contender fresh = contenderOf(name, result, repeat.recipe, repeat.table());
        output_.compare(std::array{old, fresh}, repeat.table(), {}, context);
    }

private:
    void checkPaths() const {
        for (const std::string& input : {projectPath_, table_.path}) {
            refuseToOverwrite(out_, input);
            output_.check(input);
        }
        if (isStandardOutput(out_)) {
            throw UsageError(Message::tr("The comparison goes to the standard output, so --out needs a file."));
        }
        output_.check(out_);
        if (!out_.empty()) {
            const AtomicFile canBeWritten(out_);
        }
    }

    static TrainResult trainRepeat(Project& project, int id, const Repeat& repeat, RunContext& context) {
        Interrupts::cancelOnTermination();
        const TrainObserver observer{.onStart = [](const TrainStart& start) { warn(start.checks); },
                                     .onProgress = followTraining};
        try {
            TrainResult result = finishRepeat(repeat, project.train(id, repeat.request(), context, observer), context);
            project.saveResult(id, result);
            project.saveDraft(repeat.recipe);
            warn(result.warnings);
            return result;
        } catch (const Error&) {
            project.removeUnlessResumable(id);
            throw;
        }
    }

    std::string projectPath_;
    TableFlags table_;
    std::string runName_;
    std::string out_;
    ComparisonOutput output_;
};

} // namespace

std::unique_ptr<Command> makeRepeatCommand() {
    return std::make_unique<RepeatCommand>();
}

} // namespace tabscope::cli
