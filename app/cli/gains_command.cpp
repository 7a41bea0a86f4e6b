#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/decisions_json.h"
#include "app/cli/stakes_flags.h"
#include "app/cli/step_flags.h"
#include "app/cli/tested_table.h"
#include "engine/core/atomic_file.h"
#include "engine/core/number_text.h"
#include "engine/learners/trained_model.h"
#include "engine/plots/amount_text.h"
#include "engine/workflows/decide/worth.h"

namespace tabscope::cli {
namespace {

void printDeciles(const Worth& worth) {
    std::vector<std::vector<std::string>> rows{{"Decile", "Positive", "Lift", "95% interval", "Found so far"}};
    if (worth.stakes.costs) {
        rows.front().push_back("Profit per " + std::to_string(rowsOfProfit) + " rows");
    }
    for (const Decile& decile : worth.deciles) {
        rows.push_back({std::to_string(rows.size()), plots::shareText(decile.positiveShare.value),
                        fixedText(decile.lift.value, 2),
                        fixedText(decile.lift.low, 2) + " to " + fixedText(decile.lift.high, 2),
                        plots::shareText(decile.cumulative.gain.value)});
        if (worth.stakes.costs) {
            rows.back().push_back(plots::amountText(decile.cumulative.profitOverNone.value).text());
        }
    }
    printTable(rows);
    print("");
}

class GainsCommand : public Command {
public:
    std::string name() const override { return "gains"; }
    std::string summary() const override { return "Show the gains, lift and profit of acting on the top rows"; }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.toggle("--json", json_, "Print the results as JSON");
        flags.text("--out", "MODEL", out_, "Also save the model with these costs, this capacity and their threshold");
        rows_.addTo(flags);
        addStakesFlags(flags, stakes_);
    }

    void run(RunContext& context) override {
        if (isStandardOutput(out_)) {
            throw UsageError(Message::tr("The results go to the standard output, so --out needs a file."));
        }
        refuseToOverwrite(out_, rows_.table.path);
        const TrainedModel saved = model_.load();
        const TrainedModel model = stakes_.empty() ? saved : saved.withStakes(stakes_);
        const ScoredRows scored = rows_.score(model, context).scored;
        const Worth worth = assessWorth(model, &scored);
        if (!out_.empty()) {
            saveModel(model, out_);
        }
        if (json_) {
            print(worthJson(model, worth));
            return;
        }
        if (worth.hasBothClasses()) {
            printDeciles(worth);
        }
        for (const Message& sentence : describeWorth(model, worth)) {
            print(printable(sentence.text()));
        }
    }

private:
    ModelFlags model_;
    std::string out_;
    bool json_ = false;
    Stakes stakes_;
    TestedTableFlags rows_;
};

} // namespace

std::unique_ptr<Command> makeGainsCommand() {
    return std::make_unique<GainsCommand>();
}

} // namespace tabscope::cli
