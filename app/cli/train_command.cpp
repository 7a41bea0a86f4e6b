#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/export_choice.h"
#include "app/cli/interrupts.h"
#include "app/cli/projects.h"
#include "app/cli/results.h"
#include "app/cli/training_flags.h"
#include "engine/scoring/classification.h"
#include "engine/store/model_file.h"

namespace tabscope::cli {
namespace {

constexpr Names<ThresholdGoal, 3> goalKeys{{"accuracy", "balanced_accuracy", "f1"}};

class TrainCommand : public Command {
public:
    std::string name() const override { return "train"; }
    std::string summary() const override { return "Train a model, and score it on rows that were held back"; }

    void declare(Flags& flags) override {
        flags.text("--out", "MODEL", out_, "Where to save the model").required();
        flags.toggle("--json", json_, "Print the results as JSON");
        flags.text("--project", "FILE", projectPath_, "Also save the run in a project, or resume an interrupted run");
        export_.addTo(flags);
        training_.addTo(flags, true);
        flags.section("Two classes");
        const Flag byGoal = flags.choice("--threshold-for", goalKeys, goal_,
                                         "Choose the threshold that scores best on the validation rows");
        flags
            .number("--threshold", "PROBABILITY", threshold_, 0, 1,
                    "Predict the positive class at this probability or above (default: 0.5, unless another is clearly "
                    "more accurate)")
            .excludes(byGoal);
    }

    void run(RunContext& context) override {
        training_.checkOutput(out_);
        OptionalProject project(projectPath_, out_);
        const TrainRequest request = training_.read(context);
        export_.checkFor(request.settings);
        if ((goal_ || threshold_ >= 0) && !request.settings.stakes.empty()) {
            throw UsageError(Message::tr("Costs and a capacity choose the threshold, so they cannot be combined with "
                                         "--threshold or --threshold-for."));
        }
        TrainResult result = project.train(training_, request, context,
                                           {.onStart = [this](const TrainStart& start) { started(start); },
                                            .onProgress = followTraining,
                                            .onWarning = [](const Message& warning) { warn(warning); }});
        const Alternatives alternatives = findAlternatives(result, project.earlierRuns());
        if (const Alternative* chosen = export_.among(alternatives)) {
            result = withAlternative(result, alternatives, *chosen, request, context);
            project.addAlternative(training_.recipe(request), result);
        }
        if (goal_ || threshold_ >= 0) {
            result = withThreshold(result, goal_ ? bestThreshold(result.model.validation(), *goal_) : threshold_);
        }
        saveModel(result.model, out_);
        if (goal_ || threshold_ >= 0) {
            project.setThreshold(result.model.threshold());
        }
        if (result.test) {
            warn(result.test->checks);
            warn(result.test->warnings);
        }
        if (result.stopped) {
            note(Message::tr("Stopped early. The best model so far is saved."));
        }
        result.checks.insert(result.checks.begin(), training_.readingChecks().begin(), training_.readingChecks().end());
        json_ ? print(trainingJson(result, alternatives)) : printTraining(result);
        if (const Alternative* best = alternatives.recommended();
            best != nullptr && !json_ && result.model.isNetwork()) {
            say(Message::tr("%1 To save it instead, add --export %2.").with(alternatives.summary(), best->key));
        }
    }

private:
    void started(const TrainStart& start) const {
        if ((goal_ || threshold_ >= 0) && !start.target.objective->hasThreshold()) {
            throw UsageError(Message::tr("A threshold needs a target with two classes."));
        }
        Interrupts::stopFirst();
        warn(start.checks);
        warn(start.warnings);
    }

    TrainingFlags training_;
    ExportChoice export_;
    std::string out_;
    std::string projectPath_;
    bool json_ = false;
    std::optional<ThresholdGoal> goal_;
    double threshold_ = -1;
};

} // namespace

std::unique_ptr<Command> makeTrainCommand() {
    return std::make_unique<TrainCommand>();
}

} // namespace tabscope::cli
