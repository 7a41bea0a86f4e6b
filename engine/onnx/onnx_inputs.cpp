#include "engine/onnx/onnx_inputs.h"

namespace tabscope::io {

Symbol writeInputs(OnnxGraph& graph, const Preprocessor& preprocessor, std::span<const std::string> names) {
    std::vector<Symbol> columns;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const FeatureStep& step = *preprocessor.steps()[index];
        const GraphInput input = step.graphInput();
        columns.push_back(step.writeInput(graph, graph.input(names[index], input.element, input.description)));
    }
    return graph.join(columns, 1);
}

NetworkGraph writeCells(OnnxGraph& graph, const Preprocessor& preprocessor, Symbol columns) {
    GraphFields fields(graph, preprocessor.schema().fields.size());
    for (const FeatureKind* kind : featureKinds()) {
        std::vector<PlacedStep> steps;
        std::vector<std::int64_t> places;
        for (int column = 0; column < preprocessor.schema().columns; ++column) {
            if (const FeatureStep& step = *preprocessor.steps()[column]; &step.kind() == kind) {
                steps.push_back({&step, preprocessor.fields(column).first});
                places.push_back(column);
            }
        }
        if (!steps.empty()) {
            kind->writeGraph(graph, steps, pick(columns, places), fields);
        }
    }
    return {fields.positions(), fields.values()};
}

} // namespace tabscope::io
