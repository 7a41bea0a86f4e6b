#include "engine/onnx/onnx_metadata.h"

#include "engine/learners/trained_model.h"
#include "engine/onnx/onnx_inputs.h"
#include "engine/table/values/spellings.h"

#include <nlohmann/json.hpp>

namespace tabscope::io {
namespace {

using Json = nlohmann::json;

/// Goes up if a key changes its meaning or goes away.
constexpr int metadataVersion = 1;

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Rare levels score as unseen ones do, and are often people's names. So only those are given away that would
/// otherwise be taken for a gap, or for another spelling of a level.
std::vector<std::string> mistakableRareLevels(const FittedColumn& column) {
    LabelIndex learned;
    for (const std::string& level : column.levels) {
        learned.add(level, 0);
    }
    std::vector<std::string> mistakable;
    std::ranges::copy_if(column.rareLevels, std::back_inserter(mistakable),
                         [&](const std::string& level) { return learned.find(level) != LabelIndex::unknown; });
    return mistakable;
}

Json describe(const FittedColumn& column, const std::string& inputName, Scaling scaling) {
    const Element element = inputElement(column, scaling);
    Json described{{"column", column.name}, {"input", inputName}, {"type", typeName(column.type)}};
    described["dtype"] = element == Element::Text ? "string" : element == Element::Float ? "float32" : "float64";
    if (column.type == ColumnType::Category) {
        described["levels"] = column.levels;
        described["rare_levels"] = mistakableRareLevels(column);
    } else if (column.type == ColumnType::Date) {
        const std::array<Json, 4> orders{nullptr, "dmy", "mdy", "ymd"};
        described["date_order"] = orders.at(static_cast<std::size_t>(column.format.dateOrder));
    } else {
        const std::array<Json, 3> marks{nullptr, ".", ","};
        described["decimal_mark"] = marks.at(static_cast<std::size_t>(column.format.decimal));
    }
    return described;
}

} // namespace

void writeMetadata(OnnxGraph& graph, const TrainedModel& model, std::span<const std::string> inputNames) {
    const TargetCoding& target = model.target();
    graph.setMetadata("tabscope_metadata", std::to_string(metadataVersion));
    graph.setMetadata("model", model.kind().key);
    graph.setMetadata("task", taskKeys[target.task()]);
    graph.setMetadata("target", target.name);
    if (target.task() == Task::Classification) {
        graph.setMetadata("classes", dumped(target.classes));
    }
    if (target.classCount() == 2) {
        graph.setMetadata("threshold", dumped(model.threshold()));
    }
    const Preprocessor& preprocessor = model.preprocessor();
    Json inputs = Json::array();
    for (std::size_t index = 0; index < inputNames.size(); ++index) {
        inputs.push_back(describe(preprocessor.columns()[index], inputNames[index], preprocessor.scaling()));
    }
    graph.setMetadata("inputs", dumped(inputs));
    graph.setMetadata("gaps", dumped(gapsAmongLabels()));
    graph.setMetadata("gaps_among_numbers", dumped(furtherGapsAmongNumbers()));
}

} // namespace tabscope::io
