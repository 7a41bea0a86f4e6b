#include "engine/models/node/tree_graph.h"

#include "engine/nn/simplex_graph.h"

#include <cmath>

namespace tabscope::node {
namespace {

/// Trees are written in groups, so that no tensor has many more values than this for each row.
constexpr int valuesPerRow = 4096;

/// Writes one layer. As in the kernels, no tensor holds a weight for every leaf: the paths through the lower levels
/// meet the responses in a matrix product, and those through the upper levels weight the result.
class LayerWriter {
public:
    /// Only the first `components` of each tree are computed.
    LayerWriter(const LayerShape& shape, std::span<const TreeBlock> blocks, const float* parameters, int components)
        : shape_(shape), blocks_(blocks), parameters_(parameters), components_(components), lowerLevels_(shape.depth) {
        while (lowerLevels_ > 1 && valuesPerTree(lowerLevels_ - 1) < valuesPerTree(lowerLevels_)) {
            --lowerLevels_;
        }
    }

    int treesPerGroup() const { return std::max(1, valuesPerRow / valuesPerTree(lowerLevels_)); }

    /// trees x components x rows
    Symbol write(Range trees, Symbol inputs) const {
        Graph& graph = *inputs.graph;
        const Symbol open = gates(trees, inputs);
        const Symbol partial = matrixProduct(responses(trees, graph), paths(open, {0, lowerLevels_}, trees));
        const int upperLevels = shape_.depth - lowerLevels_;
        if (upperLevels == 0) {
            return partial;
        }
        const Symbol upper = paths(open, {lowerLevels_, upperLevels}, trees);
        const Symbol weighted = graph.reshape(partial, {trees.count, components_, 1 << upperLevels, Graph::rows}) *
                                graph.reshape(upper, {trees.count, 1, 1 << upperLevels, Graph::rows});
        return graph.reshape(graph.sum(weighted, 2), {trees.count, components_, Graph::rows});
    }

private:
    int valuesPerTree(int lowerLevels) const {
        return (1 << lowerLevels) + (components_ << (shape_.depth - lowerLevels));
    }

    /// (depth * trees) x rows, level by level.
    Symbol gates(Range trees, Symbol inputs) const {
        std::vector<float> choices;
        std::vector<float> thresholds;
        std::vector<float> inverseTemperatures;
        for (int level = 0; level < shape_.depth; ++level) {
            for (int tree = trees.first; tree < trees.end(); ++tree) {
                const TreeBlock& block = blocks_[tree / TreeBlock::treesPerBlock];
                const int split = tree * shape_.depth + level;
                for (int input = 0; input < shape_.inputs; ++input) {
                    const float choice = block.choices()[input][split - block.splits().first];
                    // Products of tiny choices would be denormal, and a runtime may be slow with those.
                    choices.push_back(choice < 1e-20F ? 0 : choice);
                }
                thresholds.push_back(parameters_[shape_.thresholds + split]);
                inverseTemperatures.push_back(std::exp(-parameters_[shape_.logTemperatures + split]));
            }
        }
        Graph& graph = *inputs.graph;
        const int splits = trees.count * shape_.depth;
        const Symbol values = matrixProduct(graph.constant(choices, {splits, shape_.inputs}), inputs);
        const Symbol beyond = values - perFeature(graph, thresholds.data(), splits);
        return writeGates(beyond * perFeature(graph, inverseTemperatures.data(), splits), shape_.choice.alpha);
    }

    /// trees x 2^levels x rows: the weight of each path through some levels.
    static Symbol paths(Symbol open, Range levels, Range trees) {
        Graph& graph = *open.graph;
        Symbol weights = graph.scalar(1, Element::Float);
        for (int level = levels.first; level < levels.end(); ++level) {
            const Symbol gate =
                graph.reshape(graph.slice(open, 0, level * trees.count, trees.count), {trees.count, 1, Graph::rows});
            const Symbol through = level == levels.first ? gate : weights * gate;
            weights = graph.join({through, weights - through}, 1);
        }
        return weights;
    }

    /// trees x (components * upper paths) x lower paths
    Symbol responses(Range trees, Graph& graph) const {
        std::vector<float> values;
        for (int tree = trees.first; tree < trees.end(); ++tree) {
            const float* first = parameters_ + shape_.responsesOf(tree);
            values.insert(values.end(), first, first + components_ * shape_.leaves());
        }
        return graph.constant(values, {trees.count, components_ << (shape_.depth - lowerLevels_), 1 << lowerLevels_});
    }

    const LayerShape& shape_;
    std::span<const TreeBlock> blocks_;
    const float* parameters_;
    int components_;
    int lowerLevels_;
};

} // namespace

Symbol writeLayers(const Network& network, std::span<const std::vector<TreeBlock>> layers, const float* parameters,
                   Symbol encoded) {
    Graph& graph = *encoded.graph;
    std::vector<Symbol> features{encoded};
    Symbol sum = graph.scalar(0, Element::Float);
    for (int index = 0; index < network.layers(); ++index) {
        Symbol inputs = encoded;
        if (const Range earlier = network.earlierOutputsReadBy(index); earlier.count > 0) {
            inputs = graph.join(features, 0);
            if (network.isCapped(index)) {
                inputs = graph.join({encoded, graph.slice(inputs, 0, earlier.first, earlier.count)}, 0);
            }
        }
        const LayerShape& shape = network.layer(index);
        const bool isRead = index + 1 < network.layers() && network.earlierOutputsReadBy(index + 1).count > 0;
        const int components = isRead ? shape.components : network.outputs();
        const LayerWriter layer(shape, layers[index], parameters, components);
        for (int first = 0; first < shape.trees; first += layer.treesPerGroup()) {
            const Range trees{first, std::min(layer.treesPerGroup(), shape.trees - first)};
            const Symbol outputs = layer.write(trees, inputs);
            sum = sum + graph.slice(graph.sum(outputs, 0), 1, 0, network.outputs());
            if (isRead) {
                features.push_back(graph.reshape(outputs, {trees.count * components, Graph::rows}));
            }
        }
    }
    const Symbol mean = graph.reshape(sum, {network.outputs(), Graph::rows}) * network.treeWeight();
    return network.bias().write(parameters, mean);
}

} // namespace tabscope::node
