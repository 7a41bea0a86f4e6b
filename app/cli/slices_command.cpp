#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/decisions_json.h"
#include "app/cli/step_flags.h"
#include "app/cli/tested_table.h"
#include "engine/learners/trained_model.h"

namespace tabscope::cli {
namespace {

void printSlices(const SliceReport& report) {
    print(printable(describeSearch(report).text()));
    print("");
    const SliceTable table = tabulate(report);
    std::vector<std::vector<std::string>> rows(1);
    for (const SliceTable::Heading& heading : table.headings) {
        rows.back().push_back(heading.name.text());
    }
    for (const std::vector<Message>& line : table.lines) {
        std::vector<std::string>& row = rows.emplace_back();
        for (const Message& cell : line) {
            row.push_back(printable(cell.text()));
        }
    }
    printTable(rows);
}

class SlicesCommand : public Command {
public:
    std::string name() const override { return "slices"; }
    std::string summary() const override { return "Find where a model fails, or score it for each group of a column"; }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.text("--by", "COLUMN", by_, "Show scores, calibration and selection rates for each group of this column");
        flags.toggle("--json", json_, "Print the slices as JSON");
        rows_.addTo(flags);
    }

    void run(RunContext& context) override {
        const TrainedModel model = model_.load();
        const auto [table, scored] = rows_.score(model, context);
        const SliceSettings settings{rows_.settings.mapping, rows_.settings.undone};
        const SliceReport report = by_.empty() ? findWeakSlices(model, table, scored, settings, context)
                                               : scoreByColumn(model, table, scored, by_, context);
        json_ ? print(slicesJson(report)) : printSlices(report);
    }

private:
    ModelFlags model_;
    std::string by_;
    bool json_ = false;
    TestedTableFlags rows_;
};

} // namespace

std::unique_ptr<Command> makeSlicesCommand() {
    return std::make_unique<SlicesCommand>();
}

} // namespace tabscope::cli
