#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/formats/table_writer.h"
#include "engine/learners/trained_model.h"
#include "engine/workflows/explain/drivers.h"
#include "engine/workflows/explain/word_effects.h"

namespace tabscope::cli {
namespace {

enum class Kind { Masks, Importance, Contributions, Choices, Layers, Drivers, Words };
constexpr Names<Kind, 7> kindKeys{{"masks", "importance", "contributions", "choices", "layers", "drivers", "words"}};

class ExplainCommand : public Command {
public:
    std::string name() const override { return "explain"; }
    std::string summary() const override {
        return "Explain which columns a model uses, and how they move its predictions";
    }

    void declare(Flags& flags) override {
        constexpr int mostPaths = 100'000;
        model_.addTo(flags);
        flags
            .choice("--kind", kindKeys, kind_,
                    "What to write: the main drivers in the table's own terms, each row's masks (column effects for "
                    "NODE), each column's importance, or each row's contributions. NODE also has its choices of "
                    "columns, and the importance of its layers. A model that reads free text also has the words that "
                    "matter")
            .required();
        flags.text("--out", "CSV", out_, "Where to write; - is the standard output").required();
        flags.toggle("--steps", steps_, "With masks: add a line for each member and step");
        flags.once(
            "--class", "LABEL", [this](const std::string& label) { class_ = label; },
            "With contributions, drivers or words: the class to explain (default: the positive class; with more than "
            "two, the "
            "predicted one, or the one that a driver or a word raises most)");
        flags.integer("--paths", paths_, 2, mostPaths,
                      "With contributions: how many orders of the columns to sample (default: 20 to 128, fewer for a "
                      "wide table)");
        addMappingFlag(flags, settings_.mapping);
        addWriteFlags(flags, writing_);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        if (steps_ && kind_ != Kind::Masks) {
            throw UsageError(Message::tr("--steps can be used only with --kind masks."));
        }
        if (paths_ > 0 && kind_ != Kind::Contributions) {
            throw UsageError(Message::tr("--paths can be used only with --kind contributions."));
        }
        if (class_ && kind_ != Kind::Contributions && kind_ != Kind::Drivers && kind_ != Kind::Words) {
            throw UsageError(Message::tr("--class can be used only with --kind contributions, drivers or words."));
        }
        refuseToOverwrite(out_, model_.path);
        refuseToOverwrite(out_, table_.path);
        const TrainedModel model = model_.load(out_);
        if (kind_ == Kind::Words && !readsText(model)) {
            throw UsageError(Message::tr("This model reads no free text, so it has no words to explain."));
        }
        const std::optional<int> chosenClass = class_ ? std::optional(classNamed(model, *class_)) : std::nullopt;
        settings_.undone = table_.undone;
        const ExplainData data = prepareExplanation(model, table_.read(context).table, settings_, context);
        warn(data.checks);
        warn(data.warnings);
        if (steps_ && !data.subject.hasAttention()) {
            note(Message::tr("A %1 model has no steps, so only its column effects are written.").with(model.name()));
        }
        const auto writer = openTableWriter(out_, writing_);
        write(data, chosenClass, *writer, context);
        writer->commit();
    }

private:
    void write(const ExplainData& data, std::optional<int> chosenClass, TableWriter& writer,
               RunContext& context) const {
        switch (kind_) {
        case Kind::Masks:
            writeMasks(data, steps_, writer, context);
            break;
        case Kind::Importance:
            writeImportance(data, writer, context);
            break;
        case Kind::Contributions:
            writeContributions(data, chosenClass, paths_, writer, context);
            break;
        case Kind::Choices:
            writeChoices(data, writer);
            break;
        case Kind::Layers:
            writeLayers(data, writer, context);
            break;
        case Kind::Words: {
            const std::vector<WordEffect> words = findWordEffects(data, context, chosenClass);
            if (words.empty()) {
                note(whyNoWords());
            }
            writeWordEffects(data, words, writer);
            break;
        }
        case Kind::Drivers: {
            const std::vector<Driver> drivers = findDrivers(data, context, chosenClass);
            if (drivers.empty()) {
                note(whyNoDrivers());
            }
            writeDrivers(data, drivers, writer);
            break;
        }
        }
    }

    ModelFlags model_;
    TableFlags table_;
    ExplainSettings settings_;
    Kind kind_ = Kind::Masks;
    std::string out_;
    WriteSettings writing_;
    bool steps_ = false;
    std::optional<std::string> class_;
    int paths_ = 0;
};

} // namespace

std::unique_ptr<Command> makeExplainCommand() {
    return std::make_unique<ExplainCommand>();
}

} // namespace tabscope::cli
