#include "app/cli/commands.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/learners/trained_model.h"
#include "engine/workflows/report/report.h"

namespace tabscope::cli {
namespace {

class ReportCommand : public Command {
public:
    std::string name() const override { return "report"; }
    std::string summary() const override { return "Write a model's scores and explanations as one HTML or PDF file"; }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.text("--out", "FILE", out_, "Where to write it: as PDF if the name ends in .pdf; - for standard output")
            .required();
        flags.text("--title", "TEXT", title_, "The report's heading");
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        refuseToOverwrite(out_, model_.path);
        refuseToOverwrite(out_, table_.path);
        const TrainedModel model = model_.load(out_);
        const ReportRequest request{.model = model,
                                    .table = table_.read(context).table,
                                    .tableName = table_.name(),
                                    .title = title_,
                                    .undone = table_.undone};
        writeReport(request, out_, context);
    }

private:
    ModelFlags model_;
    TableFlags table_;
    std::string out_;
    std::string title_;
};

} // namespace

std::unique_ptr<Command> makeReportCommand() {
    return std::make_unique<ReportCommand>();
}

} // namespace tabscope::cli
