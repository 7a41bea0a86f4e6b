#include "app/cli/commands.h"
#include "app/cli/monitor/monitor_json.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/learners/trained_model.h"
#include "engine/plots/monitor/monitor_plots.h"
#include "engine/scoring/score_text.h"
#include "engine/workflows/monitor/drift.h"

namespace tabscope::cli {
namespace {

using nlohmann::ordered_json;

ordered_json columnDriftJson(const ColumnDrift& column) {
    ordered_json json{{"name", column.name},          {"drifted", column.hasDrifted},
                      {"reliance", column.reliance},  {"p_value", column.pValue},
                      {"size", column.size},          {"sentence", column.sentence.text()},
                      {"bins", ordered_json::array()}};
    const plots::Bars bars = plots::driftBars(column);
    for (int line = 0; line < bars.lineCount(); ++line) {
        json["bins"].push_back({{"label", bars.labels[line].text()},
                                {"training", bars.series[1].values[line]},
                                {"now", bars.series[0].values[line]}});
    }
    return json;
}

ordered_json historyJson(const ScoreHistory& history, const std::string& timeColumn) {
    ordered_json json{{"time_column", timeColumn.empty() ? ordered_json() : ordered_json(timeColumn)},
                      {"metric", metricKeys[history.metric]},
                      {"validation", history.validationError},
                      {"sentence", history.sentence().text()}};
    for (const PeriodScores& period : history.periods) {
        json["periods"].push_back({{"period", period.name},
                                   {"rows", period.rows},
                                   {"metrics", metricsJson(period.scores)},
                                   {"interval", {period.low, period.high}},
                                   {"predicted", numberOrNull(period.predicted)},
                                   {"actual", numberOrNull(period.actual)},
                                   {"worse", period.isWorse}});
    }
    return json;
}

ordered_json driftJson(const DriftReport& report) {
    ordered_json json{
        {"drifted", ordered_json::array()}, {"rows", report.rows}, {"sentence", report.sentence().text()}};
    for (const ColumnDrift& column : report.drifted()) {
        json["drifted"].push_back(column.name);
    }
    for (const ColumnDrift& column : report.columns) {
        json["columns"].push_back(columnDriftJson(column));
    }
    json["scores"] = report.history ? historyJson(*report.history, report.timeColumn) : ordered_json();
    return json;
}

void printHistory(const ScoreHistory& history, const std::string& timeColumn) {
    const Metric metric = history.metric;
    const auto meanText = [](std::optional<double> mean) { return mean ? roundedText(*mean, 3) : "-"; };
    std::vector<std::vector<std::string>> rows{
        {timeColumn, "Rows", metricInfo(metric).label.text(), "95% interval", "Mean predicted", "Mean actual", ""}};
    for (const PeriodScores& period : history.periods) {
        rows.push_back({period.name.empty() ? "All rows" : period.name, std::to_string(period.rows),
                        scoreText(metric, period.error),
                        scoreText(metric, period.low) + " to " + scoreText(metric, period.high),
                        meanText(period.predicted), meanText(period.actual), period.isWorse ? "worse" : ""});
    }
    printTable(rows);
    print("");
    print(printable(history.sentence().text()));
}

void printDrift(const DriftReport& report) {
    print(printable(report.sentence().text()));
    for (const ColumnDrift& column : report.drifted()) {
        print("");
        print(printable(column.name) + " (" + fixedText(100 * column.reliance, 0) + "% of what the model relies on)");
        print("  " + printable(column.sentence.text()));
    }
    if (report.history) {
        print("");
        printHistory(*report.history, report.timeColumn);
    }
}

class DriftCommand : public Command {
public:
    std::string name() const override { return "drift"; }
    std::string summary() const override {
        return "Find the columns that have shifted since training, and follow the scores";
    }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.toggle("--json", json_, "Print the results as JSON");
        flags.text("--time", "COLUMN", settings_.timeColumn,
                   "Orders the rows for the scores over time (default: the split's, or the latest column of dates)");
        addMappingFlag(flags, settings_.mapping);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        const TrainedModel model = model_.load();
        settings_.undone = table_.undone;
        const DriftReport report = measureDrift(model, table_.read(context).table, settings_, context);
        warn(report.checks);
        warn(report.warnings);
        json_ ? printWithWarnings(driftJson(report), report.checks, report.warnings) : printDrift(report);
    }

private:
    ModelFlags model_;
    TableFlags table_;
    DriftSettings settings_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeDriftCommand() {
    return std::make_unique<DriftCommand>();
}

} // namespace tabscope::cli
