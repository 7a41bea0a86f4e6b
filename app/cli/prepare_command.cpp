#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/core/atomic_file.h"

namespace tabscope::cli {
namespace {

class PrepareCommand : public Command {
public:
    std::string name() const override { return "prepare"; }
    std::string summary() const override { return "Write a table as the preparation steps of `train` would leave it"; }

    void declare(Flags& flags) override {
        flags.text("--out", "FILE", out_, "A CSV file, a workbook (.xlsx), or - for standard output").required();
        addWriteFlags(flags, writing_);
        steps_.addTo(flags);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        refuseToOverwrite(out_, table_.path);
        steps_.refuseAsOutput(out_);
        const Table source = table_.read(context).table;
        const SharedPreparedTable prepared = steps_.apply(source, context);
        const Table& table = prepared ? prepared->table : source;
        const std::unique_ptr<TableWriter> writer = openTableWriter(out_, writing_);
        writer->row(table.names());
        for (int row = 0; row < table.rows(); ++row) {
            context.throwIfCancelled();
            for (const Column& column : table.columns()) {
                writer->cell(column, row);
            }
            writer->endRow();
        }
        writer->commit();
    }

private:
    std::string out_;
    WriteSettings writing_;
    StepFlags steps_;
    TableFlags table_;
};

} // namespace

std::unique_ptr<Command> makePrepareCommand() {
    return std::make_unique<PrepareCommand>();
}

} // namespace tabscope::cli
