#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/interrupts.h"
#include "app/cli/projects.h"
#include "app/cli/results.h"
#include "app/cli/training_flags.h"
#include "engine/core/number_text.h"
#include "engine/store/model_file.h"
#include "engine/workflows/train/review.h"

namespace tabscope::cli {
namespace {

std::string setFlags(const Options& changes, const ModelKind& kind) {
    std::string flags;
    for (const auto& [key, value] : changes.values()) {
        flags.append(flags.empty() ? "--set " : " --set ")
            .append(key)
            .append("=")
            .append(findOption(kind.options, key).format(value));
    }
    return flags;
}

Message describeLatest(const Tuning& tuning, const ModelKind& kind) {
    const TuningTrial& trial = tuning.trials.back();
    const bool isBest = tuning.best + 1 == std::ssize(tuning.trials);
    const Message line = tuning.trials.size() == 1                   ? Message::tr("Trial %1: the preset itself")
                         : trial.state == TuningTrial::State::Failed ? Message::tr("Trial %1: failed  %3")
                         : trial.state == TuningTrial::State::Dropped
                             ? Message::tr("Trial %1: %2 times the preset's error, dropped early  %3")
                         : isBest ? Message::tr("Trial %1: %2 times the preset's error, the best so far  %3")
                                  : Message::tr("Trial %1: %2 times the preset's error  %3");
    return line.with(tuning.trials.size(), roundedText(trial.relativeError.value_or(1)), setFlags(trial.changes, kind));
}

Message describeBest(const Tuning& tuning, const ModelKind& kind) {
    if (tuning.best == 0) {
        return Message::tr("Trials: %1. None beat the preset.").with(tuning.trials.size());
    }
    const double gain = 100 * (1 - tuning.trials[tuning.best].relativeError.value_or(1));
    return Message::tr("Trials: %1. The best has a validation error %2% below the preset's: %3")
        .with(tuning.trials.size(), roundedText(gain, 2), setFlags(tuning.bestChanges(), kind));
}

class TuneCommand : public Command {
public:
    std::string name() const override { return "tune"; }
    std::string summary() const override { return "Search for better options within a time budget"; }

    void declare(Flags& flags) override {
        constexpr double month = 31 * 86400;
        flags.number("--budget", "SECONDS", budget_, 0, month, "How long to search");
        flags.text("--out", "MODEL", out_, "Then train with the best options, and save that model");
        flags.text("--project", "FILE", projectPath_, "Save the search in a project, or continue the one saved there");
        flags.toggle("--json", json_, "Print the results as JSON");
        training_.addTo(flags, true);
    }

    void run(RunContext& context) override {
        if (!out_.empty()) {
            training_.checkOutput(out_);
        }
        OptionalProject project(projectPath_, out_);
        TrainRequest request = training_.read(context);
        const ModelKind& kind = modelKind(request.settings.model);
        if (out_.empty()) { // Otherwise they are printed when the best options are trained.
            const TableReview review = reviewTable(request, context);
            warn(review.checks);
            if (review.question) {
                warn(std::array{checkFor(*review.question)});
            }
            warn(review.warnings);
        }
        const Tuning tuning = tune(request, budget_, project.tuning(), context, [&](const Tuning& soFar) {
            Interrupts::stopFirst();
            if (!soFar.trials.empty() && soFar.trials.back().state != TuningTrial::State::Running &&
                soFar.trials.size() != shown_) {
                shown_ = soFar.trials.size();
                note(describeLatest(soFar, kind));
                project.save(soFar);
            }
        });
        if (tuning.best < 0) {
            throw Error(Message::tr("The search ran out of time before its first trial finished. Give it more time "
                                    "with --budget, or use --preset fast."));
        }
        if (!json_) {
            print(describeBest(tuning, kind).text());
        }

        std::optional<TrainResult> result;
        if (!out_.empty()) {
            context.clearStop();
            request.settings.changes = request.settings.changes.with(tuning.bestChanges());
            result = project.train(training_, request, context,
                                   {.onStart =
                                        [](const TrainStart& start) {
                                            warn(start.checks);
                                            warn(start.warnings);
                                        },
                                    .onProgress = followTraining});
            saveModel(result->model, out_);
            if (result->test) {
                warn(result->test->checks);
                warn(result->test->warnings);
            }
        }
        if (json_) {
            print(tuningJson(tuning, result ? &*result : nullptr));
        } else if (result) {
            printTraining(*result);
        }
    }

private:
    TrainingFlags training_;
    double budget_ = 300;
    std::string out_;
    std::string projectPath_;
    bool json_ = false;
    std::size_t shown_ = 0;
};

} // namespace

std::unique_ptr<Command> makeTuneCommand() {
    return std::make_unique<TuneCommand>();
}

} // namespace tabscope::cli
