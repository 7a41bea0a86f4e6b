#include "engine/models/node/network.h"

#include "engine/kernels/elementwise.h"
#include "engine/kernels/simplex.h"
#include "engine/models/node/inference.h"
#include "engine/models/node/training_step.h"

namespace tabscope::node {
namespace {

ChoiceFunction choiceFunction(const Options& options) {
    const std::string& name = options.choice("choice");
    if (name == "entmax") {
        return {options.real("alpha")};
    }
    if (name == "entmax15") {
        return {kernels::entmaxAlpha};
    }
    return {name == "sparsemax" ? kernels::sparsemaxAlpha : kernels::softmaxAlpha, name == "gumbel"};
}

/// A number that passes through unchanged could not be turned to follow a falling column.
int knotCount(const Options& options, const InputSchema& schema) {
    return std::max(options.integer("knots"), schema.monotone.empty() ? 0 : 2);
}

} // namespace

Network::Network(const Options& options, const InputSchema& schema, int outputs)
    : encoding_(layout_, schema, options.integer("encoding_width"), knotCount(options, schema)),
      bias_(layout_, "output", options.isOn("output_bias") ? outputs : 0),
      outputs_(outputs),
      inputDropout_(options.real("input_dropout")),
      treeWeight_(options.real("output_scale") / (options.real("layers") * options.real("trees"))),
      logitRange_(options.real("logit_range")),
      logitSpacing_(options.real("logit_spacing")),
      responseDeviation_(options.real("response_deviation")),
      temperatureScale_(options.real("temperature_scale")) {
    LayerShape layer{encoding_.features(), options.integer("trees"), options.integer("depth"),
                     std::max(options.integer("tree_dim"), outputs), choiceFunction(options)};
    const int cap = options.integer("max_inputs");
    for (int index = 0; index < options.integer("layers"); ++index) {
        const std::string name = "layer." + std::to_string(index);
        const int trees = layer.trees;
        layer.logits = layout_.add(name + ".selection_logits", {layer.inputs, trees, layer.depth}, TensorRole::Offset);
        layer.thresholds = layout_.add(name + ".thresholds", {trees, layer.depth}, TensorRole::Offset);
        layer.logTemperatures = layout_.add(name + ".log_temperatures", {trees, layer.depth}, TensorRole::Offset);
        layer.responses =
            layout_.add(name + ".response", {trees, layer.components, layer.leaves()}, TensorRole::Weight);
        layers_.push_back(layer);
        layer.inputs += trees * layer.components;
        if (cap > 0) {
            layer.inputs = std::min(layer.inputs, std::max(cap, encoding_.features()));
        }
    }
    monotoneRules_ = MonotoneRules(layout_, schema, encoding_.width(), layers_);
}

Weights Network::initialWeights(const Batch& sample) const {
    Weights weights = layout_.zeros();
    Random random = sample.random;
    encoding_.initialise(weights, random);
    monotoneRules_.orient(weights);
    std::vector<float> knots = encoding_.emptyKnots();
    encoding_.computeKnots(weights.parameters.data(), knots);
    Buffer buffer(features(), static_cast<int>(sample.rows.size()));
    encoding_.forward(weights.parameters.data(), knots.data(), sample.inputs, sample.rows,
                      buffer.all().slice(0, encoding_.features()));
    for (int index = 0; index < layers(); ++index) {
        initialiseLayer(index, weights, buffer.all(), random);
    }
    return weights;
}

/// The paper's data-aware initialisation. Each threshold is a random row's value, and each temperature is set from the
/// spread of the rows around that threshold.
void Network::initialiseLayer(int index, Weights& weights, Block features, Random& random) const {
    const LayerShape& shape = layers_[index];
    float* parameters = weights.parameters.data();
    // A level starts with the inputs whose logits lie near the largest, and later layers have very many to choose from.
    const float spacedRange = index > 0 ? logitSpacing_ * static_cast<float>(shape.inputs) : 0;
    const float range = std::max(logitRange_, spacedRange);
    std::generate_n(parameters + shape.logits, shape.inputs * shape.splits(), [&] { return random.uniform(0, range); });
    if (responseDeviation_ > 0) {
        std::generate(parameters + shape.responses, parameters + shape.responsesOf(shape.trees),
                      [&] { return responseDeviation_ * random.normal(); });
    }
    monotoneRules_.enforce(weights);
    Buffer inputs(shape.inputs, features.rows);
    Buffer unusedSum(outputs_, features.rows);
    gatherInputs(index, features, inputs.all());
    TreeScratch scratch(shape.depth, shape.inputs, features.rows, false);
    for (int number = 0; number < TreeBlock::countIn(shape); ++number) {
        TreeBlock block(shape, number);
        block.choose(parameters, std::nullopt);
        const Block values = block.mix(inputs.all(), scratch.values);
        for (int split = 0; split < values.features; ++split) {
            const auto [lowest, highest] = std::ranges::minmax(std::span(values[split], values.rows));
            const float threshold = values[split][random.below(values.rows)];
            const float reach = std::max(highest - threshold, threshold - lowest);
            parameters[shape.thresholds + block.splits().first + split] = threshold;
            // A feature that is constant so far, such as a tree whose responses start at 0, must get a usable gate.
            parameters[shape.logTemperatures + block.splits().first + split] =
                std::log(temperatureScale_ * (reach > 1e-4F ? reach : 1));
        }
        if (index + 1 < layers()) {
            block.choose(parameters, std::nullopt);
            runBlock(index, block, parameters, values, features, unusedSum.all(), scratch);
        }
    }
}

std::unique_ptr<Workspace> Network::workspace(int batchRows) const {
    return makeTrainingStep(*this, batchRows);
}

std::unique_ptr<Predictor> Network::predictor(const Weights& weights) const {
    if (monotoneRules_.empty()) {
        return makePredictor(*this, weights);
    }
    // The last step, and averaging, may have bent the rules. No prediction is made but from weights that obey them.
    Weights obedient = weights;
    monotoneRules_.enforce(obedient);
    return makePredictor(*this, obedient);
}

double Network::workspaceBytes(int batchRows) const {
    return trainingStepBytes(*this, batchRows);
}

double Network::operationsPerRow() const {
    double count = 0;
    for (const LayerShape& shape : layers_) {
        const int components = &shape == &layers_.back() ? outputs_ : shape.components;
        // Choices are sparse: beyond a few dozen inputs, their cost grows slowly.
        const double inputs = std::min<double>(shape.inputs, 6 * std::sqrt(shape.inputs));
        count += shape.trees * (shape.depth * (7 * inputs + 100) + shape.leaves() * (7.0 * components + 4));
    }
    return count;
}

std::vector<TreeBlock> Network::blocks(int index) const {
    std::vector<TreeBlock> all;
    all.reserve(TreeBlock::countIn(layers_[index]));
    for (int number = 0; number < TreeBlock::countIn(layers_[index]); ++number) {
        all.emplace_back(layers_[index], number);
    }
    return all;
}

Range Network::outputsOf(int index) const {
    const int count = layers_[0].trees * layers_[0].components;
    return {encoding_.features() + index * count, count};
}

Range Network::earlierOutputsReadBy(int index) const {
    const int count = layers_[index].inputs - encoding_.features();
    return {outputsOf(index).first - count, count};
}

void Network::gatherInputs(int index, ConstBlock features, Block inputs) const {
    const int encoded = encoding_.features();
    const Range earlier = earlierOutputsReadBy(index);
    kernels::copy(features.slice(0, encoded), inputs.slice(0, encoded));
    kernels::copy(features.slice(earlier.first, earlier.count), inputs.slice(encoded, earlier.count));
}

void Network::runBlock(int index, const TreeBlock& block, const float* parameters, ConstBlock values, Block features,
                       Block sum, TreeScratch& scratch) const {
    if (index + 1 == layers()) {
        block.forward(parameters, values, {sum}, scratch);
        return;
    }
    const Range trees = block.trees();
    const int components = layers_[index].components;
    const TreeOutputs<Block> outputs{features.slice(outputsOf(index).first, components), components};
    kernels::fill(outputs.of(trees.first).slice(0, trees.count * components), 0);
    block.forward(parameters, values, outputs, scratch);
    for (int tree = trees.first; tree < trees.end(); ++tree) {
        kernels::addBlock(outputs.of(tree).slice(0, outputs_), 1, sum);
    }
}

} // namespace tabscope::node
