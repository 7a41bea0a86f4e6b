#include "engine/onnx/onnx_export.h"

#include "engine/core/atomic_file.h"
#include "engine/learners/trained_model.h"
#include "engine/onnx/onnx_inputs.h"
#include "engine/onnx/onnx_metadata.h"
#include "engine/table/column_names.h"

namespace tabscope {
namespace {

using io::OnnxGraph;

/// The graph scores this many rows at a time, so that a large batch needs little more memory than its own cells.
constexpr int mostBlockRows = 256;

/// Cuts a batch into blocks of one size, which the results of a loop must have, by padding it with rows of zeros.
class RowBlocks {
public:
    RowBlocks(OnnxGraph& graph, Symbol batch, int columns)
        : graph_(graph), rows_(graph.node("Shape", {batch}, Element::Integer, {{"end", 1}})) {
        // There is always a block, so that even an empty batch has results of the right shape.
        const Symbol last = graph.node("Max", {rows_, graph.list({1})}, Element::Integer) - 1;
        count_ = last / mostBlockRows + 1;
        const Symbol blockRows = last / count_ + 1;
        const Symbol padding = graph.join({graph.list({0, 0}), count_ * blockRows - rows_, graph.list({0})}, 0);
        const Symbol padded = graph.node("Pad", {batch, padding}, batch.element);
        blocks_ =
            graph.node("Reshape", {padded, graph.join({count_, blockRows, graph.list({columns})}, 0)}, batch.element);
    }

    /// Runs `body` on each block, as columns x rows. Give each result to `rowsOf`.
    std::vector<Symbol> forEach(FunctionRef<std::vector<Symbol>(Symbol)> body) const {
        return graph_.loop(graph_.reshape(count_, {}),
                           [&](Symbol turn) { return body(graph_.transpose(graph_.take(blocks_, turn), {1, 0})); });
    }

    /// From blocks x features x rows to the batch's rows x features.
    Symbol rowsOf(Symbol result, int features) const {
        const Symbol padded = graph_.reshape(graph_.transpose(result, {0, 2, 1}), {Graph::rows, features});
        return graph_.node("Slice", {padded, graph_.list({0}), rows_, graph_.list({0})}, result.element);
    }

private:
    OnnxGraph& graph_;
    Symbol rows_;
    Symbol count_;
    Symbol blocks_;
};

/// columns x rows: the steps' masks, each by its share of the decisions. Where those are all 0, they count alike.
Symbol writeAggregateMask(OnnxGraph& graph, std::span<const NetworkGraph::Step> steps) {
    std::vector<Symbol> weights;
    weights.reserve(steps.size());
    for (const NetworkGraph::Step& step : steps) {
        weights.push_back(graph.sum(step.decision, 0));
    }
    const Symbol total = graph.node("Sum", weights, Element::Float);
    const Symbol decided = graph.node("Greater", {total, graph.scalar(0, Element::Float)}, Element::Boolean);
    const Symbol even = graph.scalar(1.0 / static_cast<double>(steps.size()), Element::Float);
    std::vector<Symbol> parts;
    parts.reserve(steps.size());
    for (std::size_t step = 0; step < steps.size(); ++step) {
        parts.push_back(steps[step].mask * graph.node("Where", {decided, weights[step] / total, even}, Element::Float));
    }
    return graph.node("Sum", parts, Element::Float);
}

/// The mean of the members' predictions and, if it is wanted, that of their masks.
std::vector<Symbol> writeEnsemble(OnnxGraph& graph, const TrainedModel& model, const NetworkGraph& cells, bool mask) {
    std::vector<Symbol> means;
    for (int member = 0; member < model.memberCount(); ++member) {
        NetworkGraph network = cells;
        model.predictor(member).writeGraph(network);
        if (!network.outputs) {
            throw UsageError(Message::tr("%1 cannot be exported.").with(model.name()));
        }
        std::vector<Symbol> own{model.target().objective->writeDecode(*network.outputs)};
        if (mask) {
            own.push_back(writeAggregateMask(graph, network.steps));
        }
        means.resize(own.size());
        for (std::size_t index = 0; index < own.size(); ++index) {
            const Symbol share = own[index] / model.memberCount();
            means[index] = member == 0 ? share : means[index] + share;
        }
    }
    means.front() = model.target().objective->writeBounded(means.front());
    return means;
}

/// `Objective::decide` as a graph, from rows x classes to each row's label.
Symbol writePredictedClass(OnnxGraph& graph, const TrainedModel& model, Symbol probabilities) {
    Symbol chosen;
    const Objective& objective = *model.target().objective;
    if (objective.hasThreshold()) {
        const Symbol threshold = graph.scalar(model.threshold(), Element::Double);
        chosen = graph.node("GreaterOrEqual", {graph.slice(probabilities, 1, 1, 1), threshold}, Element::Boolean);
    } else {
        if (const std::span<const double> shares = objective.balancedShares(); !shares.empty()) {
            const std::vector<float> divisors(shares.begin(), shares.end());
            const Symbol constant = graph.constant(std::span<const float>(divisors), {1, objective.classCount()});
            probabilities = probabilities / graph.convert(constant, Element::Double);
        }
        chosen = graph.node("ArgMax", {probabilities}, Element::Integer, {{"axis", 1}});
    }
    const Symbol places = graph.reshape(graph.convert(chosen, Element::Integer), {Graph::rows});
    return graph.take(graph.constant(model.target().classes), places);
}

/// A further target's outputs have its name in front.
std::string outputPrefixOf(const TrainedModel& other) {
    return other.target().name + '_';
}

std::vector<std::string> outputNamesOf(const TrainedModel& model, const OnnxOptions& options) {
    std::vector<std::string> names;
    const auto add = [&](const TrainedModel& target, const std::string& prefix) {
        names.push_back(prefix + "prediction");
        if (target.target().classCount() > 0) {
            names.push_back(prefix + "probabilities");
        }
    };
    add(model, "");
    if (options.mask) {
        names.emplace_back("mask");
    }
    for (const TrainedModel& other : model.otherTargets()) {
        add(other, outputPrefixOf(other));
    }
    return names;
}

void writeTarget(OnnxGraph& graph, const TrainedModel& model, const io::DeclaredInputs& inputs,
                 const std::string& prefix, bool mask) {
    const int classes = model.target().classCount();
    const int columns = model.preprocessor().schema().columns;
    const RowBlocks blocks(graph, io::writeInputs(graph, model.preprocessor(), inputs), columns);
    const std::vector<Symbol> results = blocks.forEach([&](Symbol block) {
        return writeEnsemble(graph, model, io::writeCells(graph, model.preprocessor(), block), mask);
    });
    const Symbol predictions = blocks.rowsOf(results.front(), model.target().objective->predictionColumns());
    if (classes > 0) {
        graph.output(prefix + "prediction", writePredictedClass(graph, model, predictions), {Graph::rows},
                     "The class.");
        graph.output(prefix + "probabilities", graph.convert(predictions, Element::Float), {Graph::rows, classes},
                     "In the order of the metadata's classes.");
    } else {
        graph.output(prefix + "prediction", graph.reshape(predictions, {Graph::rows}), {Graph::rows},
                     "In the target's units.");
    }
    if (mask) {
        graph.output("mask", blocks.rowsOf(results.back(), columns), {Graph::rows, columns},
                     "The aggregate mask, in the order of the inputs.");
    }
}

/// A graph that took the derived columns as its inputs would be fed the raw ones by mistake.
void refusePreparationSteps(const TrainedModel& model) {
    const SavedSteps steps = stepsBehind(model.parts().preparation, model.preprocessor().names());
    if (!steps.empty()) {
        throw UsageError(
            Message::tr("ONNX and Spark cannot repeat this preparation step: %1. Score with TabScope, or save "
                        "the table with “tabscope-cli prepare” and train on that.")
                .with(describeStep(steps.front().step)));
    }
}

std::string onnxBytes(const TrainedModel& model, const OnnxOptions& options) {
    const std::vector<std::string> outputNames = outputNamesOf(model, options);
    const std::vector<std::string> inputNames = avoidClashes(model.preprocessor().names(), outputNames);

    OnnxGraph graph(inputNames);
    const io::DeclaredInputs inputs = io::declareInputs(graph, model.preprocessor(), inputNames);
    writeTarget(graph, model, inputs, "", options.mask);
    for (const TrainedModel& other : model.otherTargets()) {
        writeTarget(graph, other, inputs, outputPrefixOf(other), false);
    }
    io::writeMetadata(graph, model, inputNames);
    return graph.bytes(model.name().text() + " with its preprocessing. The metadata describes the inputs.");
}

} // namespace

void exportOnnx(const TrainedModel& model, const std::filesystem::path& path, const OnnxOptions& options) {
    if (options.mask && model.predictor(0).attentionSteps() == 0) {
        throw UsageError(Message::tr("%1 has no masks to export. Export it without the mask.").with(model.name()));
    }
    refusePreparationSteps(model);
    AtomicFile file(path);
    file.write(onnxBytes(model, options));
    file.commit();
}

} // namespace tabscope
