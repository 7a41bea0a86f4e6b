#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/results.h"
#include "app/cli/training_flags.h"
#include "engine/core/number_text.h"
#include "engine/store/model_file.h"
#include "engine/workflows/train/pretrain.h"

namespace tabscope::cli {
namespace {

class PretrainCommand : public Command {
public:
    std::string name() const override { return "pretrain"; }
    std::string summary() const override { return "Train an encoder without labels, for `train --pretrained`"; }

    void declare(Flags& flags) override {
        flags.text("--out", "FILE", out_, "Where to save the encoder").required();
        flags.toggle("--json", json_, "Print the results as JSON");
        flags.toggle("--only-unlabelled", onlyUnlabelled_, "Use only the rows that have no target");
        training_.addTo(flags, false);
    }

    void run(RunContext& context) override {
        training_.checkOutput(out_);
        const TrainRequest request = training_.read(context);
        const PretrainedEncoder encoder =
            pretrain({request.table, request.settings, onlyUnlabelled_}, context, followTraining);
        saveEncoder(encoder, out_);
        warn(encoder.warnings);
        if (json_) {
            print(pretrainingJson(encoder));
            return;
        }
        print(Message::tr("Pretrained an encoder. Rows used: %1. Columns: %2. Rows held back: %3.")
                  .with(encoder.rows, encoder.preprocessor.schema().columns, encoder.heldBack.size())
                  .text());
        if (const Curve& curve = encoder.weights.curves.front(); curve.best >= 0) {
            print(
                Message::tr("Validation loss: %1.").with(roundedText(curve.points[curve.best].validationLoss)).text());
        }
    }

private:
    TrainingFlags training_;
    std::string out_;
    bool json_ = false;
    bool onlyUnlabelled_ = false;
};

} // namespace

std::unique_ptr<Command> makePretrainCommand() {
    return std::make_unique<PretrainCommand>();
}

} // namespace tabscope::cli
