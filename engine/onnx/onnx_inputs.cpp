#include "engine/onnx/onnx_inputs.h"

namespace tabscope::io {

DeclaredInputs declareInputs(OnnxGraph& graph, const Preprocessor& preprocessor, std::span<const std::string> names) {
    DeclaredInputs inputs;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const FeatureStep& step = *preprocessor.steps()[index];
        const GraphInput input = step.graphInput();
        inputs[step.column().name] = graph.input(names[index], input.element, input.description);
    }
    return inputs;
}

Symbol writeInputs(OnnxGraph& graph, const Preprocessor& preprocessor, const DeclaredInputs& inputs) {
    std::vector<Symbol> columns;
    for (const SharedStep& step : preprocessor.steps()) {
        const Symbol input = inputs.at(step->column().name);
        const Element wanted = step->graphInput().element;
        const bool isWiderNumber = wanted == Element::Float && input.element == Element::Double;
        if (input.element != wanted && !isWiderNumber) {
            throw UsageError(Message::tr("The model's targets read the column “%1” in different types, so they cannot "
                                         "share an ONNX file. Export one target at a time.")
                                 .with(step->column().name));
        }
        columns.push_back(step->writeInput(graph, isWiderNumber ? graph.convert(input, wanted) : input));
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
