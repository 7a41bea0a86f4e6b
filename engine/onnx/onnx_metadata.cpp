#include "engine/onnx/onnx_metadata.h"

#include "engine/learners/trained_model.h"
#include "engine/table/values/spellings.h"

#include <nlohmann/json.hpp>

namespace tabscope::io {
namespace {

using Json = nlohmann::json;

/// Goes up if a key changes its meaning or goes away.
constexpr int metadataVersion = 2;

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json describe(const FeatureStep& step, const std::string& inputName) {
    const std::map<Element, std::string> dtypes{
        {Element::Text, "string"}, {Element::Float, "float32"}, {Element::Double, "float64"}};
    Json described{{"column", step.column().name},
                   {"input", inputName},
                   {"type", typeName(step.column().type)},
                   {"dtype", dtypes.at(step.graphInput().element)}};
    step.describeInput(described);
    return described;
}

Json describeOtherTarget(const TrainedModel& model) {
    const TargetCoding& target = model.target();
    Json described{{"target", target.name}, {"task", taskKeys[target.task()]}};
    if (target.classCount() > 0) {
        described["classes"] = target.classes;
    }
    if (target.objective->hasThreshold()) {
        described["threshold"] = model.threshold();
    }
    return described;
}

} // namespace

void writeMetadata(OnnxGraph& graph, const TrainedModel& model, std::span<const std::string> inputNames) {
    const TargetCoding& target = model.target();
    graph.setMetadata("tabscope_metadata", std::to_string(metadataVersion));
    graph.setMetadata("model", model.key());
    graph.setMetadata("task", taskKeys[target.task()]);
    graph.setMetadata("target", target.name);
    if (target.task() == Task::Classification) {
        graph.setMetadata("classes", dumped(target.classes));
    }
    if (target.classCount() == 2) {
        graph.setMetadata("threshold", dumped(model.threshold()));
    }
    if (!model.otherTargets().empty()) {
        Json others = Json::array();
        std::ranges::transform(model.otherTargets(), std::back_inserter(others), describeOtherTarget);
        graph.setMetadata("other_targets", dumped(others));
    }
    const Preprocessor& preprocessor = model.preprocessor();
    Json inputs = Json::array();
    for (std::size_t index = 0; index < inputNames.size(); ++index) {
        inputs.push_back(describe(*preprocessor.steps()[index], inputNames[index]));
    }
    graph.setMetadata("inputs", dumped(inputs));
    graph.setMetadata("gaps", dumped(gapsAmongLabels()));
    graph.setMetadata("gaps_among_numbers", dumped(furtherGapsAmongNumbers()));
}

} // namespace tabscope::io
