#include "app/cli/commands.h"
#include "app/cli/monitor/comparison_output.h"
#include "app/cli/table_flags.h"
#include "engine/store/model_file.h"

namespace tabscope::cli {
namespace {

class CompareCommand : public Command {
public:
    std::string name() const override { return "compare"; }
    std::string summary() const override { return "Score models on the same rows, and list the decisions that differ"; }

    void declare(Flags& flags) override {
        flags.positionals("MODEL", modelPaths_, "Two or more models that `train` saved, the old one first");
        flags.text("--on", "TABLE", table_.path, "The table to compare them on; - for standard input").required();
        output_.addTo(flags, "--out");
        flags.text("--weights", "COLUMN", settings_.weightColumn,
                   "Each row's weight in the scores (default: as in the first model's training)");
        flags.repeated(
            "--trained-on", "FILE", [this](const std::string& path) { trainingPaths_.push_back(path); },
            "A table that one of the models was trained on, to tell exactly which rows are not new to it");
        addMappingFlag(flags, settings_.mapping);
        table_.addReadingFlags(flags);
    }

    void run(RunContext& context) override {
        output_.check(table_.path);
        std::vector<Contender> contenders;
        for (const std::string& path : modelPaths_) {
            output_.check(path);
            contenders.push_back({path, loadModel(path)});
        }
        requireComparable(contenders);
        for (const std::string& path : trainingPaths_) {
            output_.check(path);
            const TableSource source = TableSource::file(path);
            attachTrainingTable(contenders, readTable(source, table_.settings, context).table, source.name());
        }
        settings_.undone = table_.undone;
        output_.compare(contenders, table_.read(context).table, settings_, context);
    }

private:
    std::vector<std::string> modelPaths_;
    std::vector<std::string> trainingPaths_;
    TableFlags table_;
    EvaluateSettings settings_;
    ComparisonOutput output_;
};

} // namespace

std::unique_ptr<Command> makeCompareCommand() {
    return std::make_unique<CompareCommand>();
}

} // namespace tabscope::cli
