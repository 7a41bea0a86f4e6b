#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/step_flags.h"
#include "app/cli/table_flags.h"
#include "engine/core/atomic_file.h"
#include "engine/core/number_text.h"
#include "engine/formats/table_writer.h"
#include "engine/learners/trained_model.h"
#include "engine/workflows/explain/segments.h"

#include <nlohmann/json.hpp>

namespace tabscope::cli {
namespace {

std::vector<std::string> columnNamesOf(const ExplainData& data, const Segment& segment) {
    std::vector<std::string> names;
    names.reserve(segment.columns.size());
    for (const int column : segment.columns) {
        names.push_back(data.table.column(column).name());
    }
    return names;
}

std::string segmentsJson(const ExplainData& data, const MaskSummary& summary) {
    using nlohmann::ordered_json;
    const auto orNull = [](std::optional<double> value) { return value ? ordered_json(*value) : ordered_json(); };
    ordered_json json;
    for (const Segment& segment : summary.segments) {
        const std::optional<int> label = segment.outcomeClass;
        json["segments"].push_back(
            {{"name", segment.name},
             {"rule", segment.description.text()},
             {"rows", segment.rows},
             {"columns", columnNamesOf(data, segment)},
             {"fit", segment.fit},
             {"class", label ? ordered_json(data.model.target().classes[*label]) : ordered_json()},
             {"predicted", segment.predicted},
             {"actual", orNull(segment.actual)},
             {"error", orNull(segment.error)}});
    }
    const MaskTruth& truth = summary.truth;
    json["masks"] = {{"columns", truth.columns},
                     {"columns_read", truth.columnsRead},
                     {"main_columns", truth.mainColumns},
                     {"kept", truth.kept},
                     {"guaranteed", truth.guaranteed}};
    return json.dump(2, ' ', false, ordered_json::error_handler_t::replace);
}

void printSegments(const ExplainData& data, const MaskSummary& summary) {
    say(describeSegmentation(summary));
    print("");
    for (const Segment& segment : summary.segments) {
        print(segment.name + ": " + printable(segment.description.text()));
        for (const Message& sentence : describeSegment(data, summary, segment)) {
            print("  " + printable(sentence.text()));
        }
        print("");
    }
    say(summary.truth.describe());
}

class SegmentsCommand : public Command {
public:
    std::string name() const override { return "segments"; }
    std::string summary() const override { return "Find the groups of rows for which a model uses different columns"; }

    void declare(Flags& flags) override {
        model_.addTo(flags);
        flags.text("--out", "CSV", out_, "Where to write each row's segment; - is the standard output");
        flags.toggle("--json", json_, "Print the segments as JSON");
        addMappingFlag(flags, settings_.mapping);
        addWriteFlags(flags, writing_);
        table_.addTo(flags);
    }

    void run(RunContext& context) override {
        const bool writesToConsole = out_ == "-";
        if (writesToConsole && json_) {
            throw UsageError(Message::tr("--json and --out - both write to the standard output. Choose one."));
        }
        refuseToOverwrite(out_, model_.path);
        refuseToOverwrite(out_, table_.path);
        const TrainedModel model = model_.load(out_);
        settings_.undone = table_.undone;
        const ExplainData data = prepareExplanation(model, table_.read(context).table, settings_, context);
        warn(data.checks);
        warn(data.warnings);
        const MaskSummary found = summariseMasks(data, context);
        if (!out_.empty()) {
            const auto writer = openTableWriter(out_, writing_);
            writeSegments(data, found, *writer);
            writer->commit();
        }
        if (!writesToConsole) {
            json_ ? print(segmentsJson(data, found)) : printSegments(data, found);
        }
    }

private:
    ModelFlags model_;
    TableFlags table_;
    ExplainSettings settings_;
    std::string out_;
    WriteSettings writing_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeSegmentsCommand() {
    return std::make_unique<SegmentsCommand>();
}

} // namespace tabscope::cli
