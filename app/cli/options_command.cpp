#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "engine/models/registry.h"

#include <algorithm>

namespace tabscope::cli {
namespace {

std::string describe(const OptionSpec& spec, const OptionRange& range) {
    return spec.format(range.low) + " to " + spec.format(range.high);
}

std::string allowedValues(const OptionSpec& spec) {
    if (spec.type == OptionType::Switch) {
        return "true, false";
    }
    std::string words;
    for (const std::string& choice : spec.choices) {
        words.append(words.empty() ? "" : ", ").append(choice);
    }
    return spec.type == OptionType::Choice ? words : describe(spec, spec.range);
}

void printPlain(const ModelKind& kind) {
    print(kind.name + " (--model " + kind.key + ")");
    for (const OptionSpec& spec : kind.options) {
        print("  " + spec.key + ": " + allowedValues(spec) + "\n      " + spec.help.text());
    }
}

void printMarkdown(const ModelKind& kind) {
    // Presets fit themselves to a table, so their values can only be shown for an example.
    constexpr TableShape example{.rows = 10'000, .columns = 20, .classes = 2};
    print("\n## " + kind.name + "\n\n" + kind.summary.text() + "\n");
    // A preset that chooses among several sets of options has no one value to show.
    std::vector<Options> presetValues;
    std::string header = "| Key | Meaning | Values | ";
    std::string rule = "|---|---|---|---|";
    for (const Preset& preset : kind.presets) {
        if (const std::vector<Options> candidates = kind.candidates(preset.key, example, {}); candidates.size() == 1) {
            presetValues.push_back(candidates.front());
            header += "`" + preset.key + "` | ";
            rule += "---|";
        }
    }
    print(header + "Tuning range |\n" + rule);
    for (const OptionSpec& spec : kind.options) {
        std::string line = "| `" + spec.key + "` | " + spec.help.text() + " | " + allowedValues(spec) + " | ";
        for (const Options& values : presetValues) {
            line += spec.format(values.at(spec.key)) + " | ";
        }
        print(line + (spec.search.low < spec.search.high ? describe(spec, spec.search) + " |" : "|"));
    }
}

class OptionsCommand : public Command {
public:
    std::string name() const override { return "options"; }
    std::string summary() const override { return "List each model's keys for --set"; }

    void declare(Flags& flags) override {
        flags.toggle("--markdown", markdown_, "Print the list as the manual's Markdown page");
    }

    void run(RunContext& /*context*/) override {
        if (markdown_) {
            print("# Options\n\n"
                  "Change an option with `--set KEY=VALUE`, or in the Options section of the Train page. Presets adapt "
                  "to the table,\nso this page shows their values for 10,000 rows, 20 columns and two classes. `train "
                  "--json` prints the values that a run used.\n\n"
                  "This page is generated: `build/bin/tabscope-cli options --markdown > docs/reference/options.md`.");
        }
        std::ranges::for_each(modelKinds(), markdown_ ? printMarkdown : printPlain);
    }

private:
    bool markdown_ = false;
};

} // namespace

std::unique_ptr<Command> makeOptionsCommand() {
    return std::make_unique<OptionsCommand>();
}

} // namespace tabscope::cli
