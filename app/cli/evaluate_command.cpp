#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/results.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/learners/trained_model.h"

#include <algorithm>

namespace tabscope::cli {
namespace {

class EvaluateCommand : public Command {
public:
    std::string name() const override { return "evaluate"; }
    std::string summary() const override {
        return "Score a model and its baselines on a table that has the target column";
    }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.toggle("--json", json_, "Print the results as JSON");
        flags.toggle("--test-rows", settings_.onlyTestRows,
                     "Score only the test rows; TABLE must be the training table");
        flags.text("--weights", "COLUMN", settings_.weightColumn,
                   "Each row's weight in the scores (default: as in training, if the table has that column)");
        addMappingFlag(flags, settings_.mapping);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        const TrainedModel model = model_.load();
        settings_.undone = table_.undone;
        const LoadedTable loaded = table_.read(context);
        Evaluation evaluation = evaluate(model, loaded.table, settings_, context);
        const std::vector<TargetEvaluation> others =
            evaluateOtherTargets(model, loaded.table, settings_, context, evaluation.warnings);
        warn(evaluation.checks);
        warn(evaluation.warnings);
        std::ranges::copy(loaded.checks(), std::back_inserter(evaluation.checks));
        if (json_) {
            print(evaluationJson(model, evaluation, others));
            return;
        }
        printEvaluation(model, evaluation);
        for (const TargetEvaluation& other : others) {
            print("");
            say(Message::tr("Scores for “%1”:").with(other.model.target().name));
            printEvaluation(other.model, other.evaluation);
        }
    }

private:
    ModelFlags model_;
    TableFlags table_;
    EvaluateSettings settings_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeEvaluateCommand() {
    return std::make_unique<EvaluateCommand>();
}

} // namespace tabscope::cli
