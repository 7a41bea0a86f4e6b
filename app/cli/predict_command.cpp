#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/learners/trained_model.h"
#include "engine/workflows/predict/predict.h"
#include "engine/workflows/predict/reason_sentences.h"
#include "engine/workflows/predict/reasons.h"
#include "engine/workflows/predict/segment_columns.h"

#include <limits>

namespace tabscope::cli {
namespace {

void reportMatch(const TableMatch& match, const std::vector<std::string>& fileNames) {
    note(Message::tr("Columns matched to the model's: %1.").with(match.inputs.size()));
    for (const ColumnMatch& input : match.inputs) {
        if (!input.isMade && fileNames[*input.source] != input.name) {
            note(
                Message::tr("The column “%1” is used as the model's “%2”.").with(fileNames[*input.source], input.name));
        }
    }
    constexpr std::size_t mostNamed = 10;
    std::string names;
    for (std::size_t index = 0; index < std::min(match.extra.size(), mostNamed + 1); ++index) {
        names += (index > 0 ? ", " : "") + (index < mostNamed ? "“" + match.extra[index] + "”" : "…");
    }
    if (!names.empty()) {
        note(Message::tr("These columns are not used by the model, and are copied to the output: %1.").with(names));
    }
    warn(match.checks());
    warn(match.warnings());
}

class PredictCommand : public Command {
public:
    std::string name() const override { return "predict"; }
    std::string summary() const override { return "Write a copy of a table with a prediction for each row"; }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.text("--out", "FILE", outPath_, "A CSV file, a workbook (.xlsx), or - for standard output").required();
        flags.number("--interval", "LEVEL", intervalLevel_, 0.5, 0.999,
                     "For regression, add a prediction interval at this level, such as 0.9 (default: none)");
        flags.integer("--reasons", reasons_, 1, 100,
                      "Add the columns that contribute most to each prediction; this is far slower (default: none)");
        flags.integer("--why", reasonsInWords_, 1, 100,
                      "Add so many reasons in words; this is as slow (default: none)");
        flags.integer("--top", top_, 1, std::numeric_limits<int>::max(),
                      "Write only the rows with the highest probability or prediction, best first (default: all)");
        flags.text("--class", "CLASS", rankedClass_, "The class by which --top ranks (default: the positive one)");
        flags.repeated(
            "--keep", "COLUMN", [this](const std::string& column) { settings_.keptColumns.push_back(column); },
            "Copy only these of the table's columns");
        flags.toggle("--segments", segments_, "Add each row's segment and its rule, as `segments` finds them");
        addWriteFlags(flags, writing_);
        addMappingFlag(flags, settings_.mapping);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        refuseToOverwrite(outPath_, table_.path);
        refuseToOverwrite(outPath_, model_.path);
        const TrainedModel model = model_.load(outPath_);
        chooseRows(model);
        if (intervalLevel_ > 0) {
            settings_.extras.push_back(intervalColumns(model, intervalLevel_));
        }
        if (reasons_ > 0) {
            settings_.extras.push_back(reasonColumns(model, reasons_));
        }
        if (reasonsInWords_ > 0) {
            settings_.extras.push_back(reasonSentenceColumns(model, reasonsInWords_, settings_));
        }
        const TableStream table(table_.source(), table_.settings, context);
        warn(table.report().checks);
        warn(table.report().warnings);
        if (table.report().skippedLines > 0) {
            note(Message::tr("Lines left out: %1. `inspect` lists them.").with(table.report().skippedLines));
        }
        settings_.undone = table_.undone;
        const TableCheck match = checkTable(model, table, settings_, context);
        match.requireComplete();
        reportMatch(match, table.names());
        warn(match.guesses);

        if (segments_) {
            settings_.extras.push_back(segmentColumns(model, table, settings_, context));
        }
        const std::unique_ptr<TableWriter> writer = openTableWriter(outPath_, writing_);
        const PredictReport report = predict(model, table, settings_, *writer, context);
        writer->commit();
        warn(report.checks);
        warn(report.warnings);
        printReport(report);
    }

private:
    void chooseRows(const TrainedModel& model) {
        if (top_ > 0) {
            settings_.top = {top_, rankedOutput(model, rankedClass_)};
        } else if (!rankedClass_.empty()) {
            throw UsageError(Message::tr("--class says what --top ranks by. Add --top, or leave --class out."));
        }
    }

    void printReport(const PredictReport& report) const {
        const auto say = [this](const Message& message) {
            isStandardOutput(outPath_) ? note(message) : print(message.text());
        };
        say(Message::tr("Rows written: %1. Rows with a warning: %2.").with(report.rows, report.flaggedRows));
        if (report.scoredRows > 0) {
            say(Message::tr("The table has the target column. Scores on %1 of its rows:").with(report.scoredRows));
        }
        for (const Score& score : report.scores) {
            if (score.value) {
                say(Message("  %1: %2", {}).with(metricInfo(score.metric).label.text(), *score.value));
            }
        }
    }

    ModelFlags model_;
    std::string outPath_;
    double intervalLevel_ = 0;
    int reasons_ = 0;
    int reasonsInWords_ = 0;
    int top_ = 0;
    std::string rankedClass_;
    bool segments_ = false;
    TableFlags table_;
    WriteSettings writing_;
    PredictSettings settings_;
};

} // namespace

std::unique_ptr<Command> makePredictCommand() {
    return std::make_unique<PredictCommand>();
}

} // namespace tabscope::cli
