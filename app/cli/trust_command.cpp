#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/learners/trained_model.h"
#include "engine/workflows/explain/explain.h"

#include <nlohmann/json.hpp>

namespace tabscope::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string trustJson(const ExplainData& data, const TrustReport& report) {
    Json json{
        {"rows", data.rows()}, {"verdict", trustLevelKeys[report.level()]}, {"sentence", report.sentence().text()}};
    for (const TrustCheck& check : report.checks) {
        json["checks"][checkKeys[check.kind]] = {{"outcome", checkOutcomeKeys[check.outcome]},
                                                 {"value", check.value ? Json(*check.value) : Json()},
                                                 {"sentence", check.sentence.text()}};
    }
    json["losses"] = {{"rows", report.comparisons.front().rows}, {"model", report.comparisons.front().modelLoss}};
    for (const Learner* baseline : baselineLearners()) {
        json["losses"][baseline->key()] = nullptr;
    }
    for (const Verdict& comparison : report.comparisons) {
        json["losses"][comparison.rival] = comparison.rivalLoss;
    }
    const Eigen::VectorXd importance = report.importance.mean();
    for (const int column : largestFirst(importance)) {
        const Eigen::VectorXd members = report.importance.members.row(column);
        json["columns"].push_back(
            {{"column", data.table.column(column).name()},
             {"importance", importance[column]},
             {"members", std::vector(members.begin(), members.end())},
             {"permutation", report.permutation.size() > 0 ? Json(report.permutation[column]) : Json()}});
    }
    json["hiding"] = {{"columns", report.hiding.hidden}, {"top", report.hiding.top}, {"random", report.hiding.random}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

void printReport(const TrustReport& report) {
    const std::array outcomes{"Yes", "In part", "No", "Not checked"};
    for (const TrustCheck& check : report.checks) {
        print(check.question().text());
        print(std::string("  ") + outcomes.at(static_cast<int>(check.outcome)) + ". " + check.sentence.text());
    }
    print("");
    print(report.sentence().text());
}

class TrustCommand : public Command {
public:
    std::string name() const override { return "trust"; }
    std::string summary() const override { return "Check whether a model's explanations are reliable"; }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.toggle("--json", json_, "Print the results and their evidence as JSON");
        addMappingFlag(flags, settings_.mapping);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        const TrainedModel model = model_.load();
        const Table table = table_.read(context).table;
        settings_.rows = testRowsIn(table, model);
        settings_.heldOut = settings_.rows.has_value();
        if (settings_.rows) {
            note(Message::tr("The model was trained on this table, so the checks use its %1 test rows.")
                     .with(settings_.rows->size()));
        }
        settings_.undone = table_.undone;
        const ExplainData data = prepareExplanation(model, table, settings_, context);
        warn(data.checks);
        warn(data.warnings);
        const TrustReport report = checkTrust(data, context);
        if (!report.remark.empty()) {
            note(report.remark);
        }
        json_ ? print(trustJson(data, report)) : printReport(report);
    }

private:
    ModelFlags model_;
    TableFlags table_;
    ExplainSettings settings_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeTrustCommand() {
    return std::make_unique<TrustCommand>();
}

} // namespace tabscope::cli
