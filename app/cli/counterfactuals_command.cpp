#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/learners/trained_model.h"
#include "engine/workflows/decide/counterfactuals.h"
#include "engine/workflows/explain/explain.h"

namespace tabscope::cli {
namespace {

class CounterfactualsCommand : public Command {
public:
    std::string name() const override { return "counterfactuals"; }
    std::string summary() const override { return "Find the smallest change of each row that gives a wanted class"; }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.text("--want", "CLASS", wanted_, "The class that the model should predict").required();
        flags
            .list(
                "--vary", "COLUMN", [this](const std::string& column) { settings_.vary.push_back(column); },
                "The columns that may change")
            .required();
        flags.text("--out", "CSV", out_, "A CSV file, a workbook (.xlsx), or - for standard output").required();
        addWriteFlags(flags, writing_);
        addMappingFlag(flags, settings_.mapping);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        refuseToOverwrite(out_, model_.path);
        refuseToOverwrite(out_, table_.path);
        const TrainedModel model = model_.load(out_);
        settings_.wantedClass = classNamed(model, wanted_);
        settings_.undone = table_.undone;
        const CounterfactualFinder finder(model, table_.read(context).table, settings_);
        warn(finder.checks());
        warn(finder.warnings());
        const std::unique_ptr<TableWriter> writer = openTableWriter(out_, writing_);
        const CounterfactualCounts counts = writeCounterfactuals(finder, *writer, context);
        writer->commit();
        const Message summary = counts.sentence(model.target().classes[settings_.wantedClass]);
        isStandardOutput(out_) ? note(summary) : print(printable(summary.text()));
    }

private:
    ModelFlags model_;
    std::string wanted_;
    std::string out_;
    TableFlags table_;
    WriteSettings writing_;
    CounterfactualSettings settings_;
};

} // namespace

std::unique_ptr<Command> makeCounterfactualsCommand() {
    return std::make_unique<CounterfactualsCommand>();
}

} // namespace tabscope::cli
