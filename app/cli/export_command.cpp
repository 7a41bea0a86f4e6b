#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "engine/core/atomic_file.h"
#include "engine/onnx/onnx_export.h"
#include "engine/store/model_file.h"

#include <algorithm>

namespace tabscope::cli {
namespace {

class ExportCommand : public Command {
public:
    std::string name() const override { return "export"; }
    std::string summary() const override { return "Write a model, with its preprocessing, for other programs to run"; }

    void declare(Flags& flags) override {
        flags.positional("MODEL", modelPath_, "A model that `train` saved");
        flags.text("--out", "FILE", out_, "Where to write it; - for standard output").required();
        flags.choice(
            "--format", {"onnx", "tsmodel"}, [this](const std::string& format) { asOnnx_ = format == "onnx"; },
            "The file's format (default: onnx). tsmodel saves an older model again, without its training rows");
        flags.toggle("--mask", options_.mask, "Add TabNet's aggregate mask as an output");
        flags.text("--target", "COLUMN", target_, "Of a model with several targets, export only this one");
    }

    void run(RunContext& /*context*/) override {
        if (options_.mask && !asOnnx_) {
            throw UsageError(Message::tr("--mask needs --format onnx."));
        }
        refuseToOverwrite(out_, modelPath_);
        const TrainedModel whole = loadModel(modelPath_);
        const TrainedModel model = target_.empty() ? whole : whole.forTarget(target_);
        asOnnx_ ? exportOnnx(model, out_, options_) : saveModel(model, out_);
        const auto isExact = [](const FittedColumn& column) {
            return column.numbers.exact || column.levelRows.size() != column.levels.size();
        };
        if (std::ranges::any_of(model.preprocessor().columns(), isExact)) {
            warn(Message::tr("This model was trained by TabScope 0.1.0, so the export holds up to 256 training values "
                             "of each numeric column, and categories that only a few rows had. Train it again to get "
                             "one that holds neither."));
        }
    }

private:
    std::string modelPath_;
    std::string out_;
    std::string target_;
    bool asOnnx_ = true;
    OnnxOptions options_;
};

} // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace tabscope::cli
