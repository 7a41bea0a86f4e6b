#include "engine/models/node/inference.h"

#include "engine/kernels/denormals.h"
#include "engine/kernels/elementwise.h"
#include "engine/models/network_graph.h"
#include "engine/models/node/column_swaps.h"
#include "engine/models/node/network.h"
#include "engine/models/node/tree_graph.h"
#include "engine/nn/matrix_view.h"

namespace tabscope::node {
namespace {

/// The outputs of a thousand trees then stay in the second-level cache, where later layers read them.
constexpr int runRows = 64;

class NodePredictor final : public Predictor {
public:
    NodePredictor(const Network& network, const Weights& weights)
        : network_(network), parameters_(weights.parameters), knots_(network.encoding().emptyKnots()) {
        network.encoding().computeKnots(parameters_.data(), knots_);
        for (int index = 0; index < network.layers(); ++index) {
            std::vector<TreeBlock>& blocks = layers_.emplace_back(network.blocks(index));
            parallelFor(static_cast<int>(blocks.size()),
                        [&](int block) { blocks[block].choose(parameters_.data(), std::nullopt); });
        }
    }

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override {
        const int total = static_cast<int>(rows.size());
        Matrix result(total, network_.outputs());
        PieceQueue queue(divideRoundingUp(total, runRows));
        parallelFor(queue.workers(), [&](int /*worker*/) {
            if (queue.empty()) {
                return;
            }
            const kernels::FlushDenormals flush;
            Activations activations(network_, std::min(total, runRows));
            queue.drain([&](int piece) {
                const int first = piece * runRows;
                start(inputs, rows.subspan(first, std::min(runRows, total - first)), activations);
                runLayers(0, network_.layers(), activations);
                result.middleRows(first, activations.rows) = finish(activations);
            });
        });
        return result;
    }

    Matrix outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows,
                        const Matrix& intact) const override {
        if (network_.layers() > 1) {
            return Predictor::outputsAfter(swaps, inputs, rows, intact);
        }
        const SingleLayer layer{network_, layers_.front(), parameters_.data(), knots_.data()};
        return layer.outputsAfter(swaps, inputs, rows, intact);
    }

    void writeGraph(NetworkGraph& graph) const override {
        const float* parameters = parameters_.data();
        const Symbol encoded = network_.encoding().write(parameters, knots_.data(), graph.positions, graph.values);
        graph.outputs = writeLayers(network_, layers_, parameters, encoded);
    }

    std::vector<TreeLayer> treeLayers() const override {
        std::vector<TreeLayer> described;
        described.reserve(layers_.size());
        for (int index = 0; index < network_.layers(); ++index) {
            const LayerShape& shape = network_.layer(index);
            described.push_back({shape.trees, shape.depth, choicesByColumn(index), leafOutputs(shape)});
        }
        return described;
    }

    Matrix gates(const Inputs& inputs, RowSpan rows, int layer, int tree) const override {
        Activations activations(network_, static_cast<int>(rows.size()));
        start(inputs, rows, activations);
        runLayers(0, layer, activations);
        const TreeBlock& block = layers_.at(layer).at(tree / TreeBlock::treesPerBlock);
        const Block open = activations.scratch.open.all();
        block.gates(parameters_.data(), block.mix(inputsOf(layer, activations), activations.scratch.values), tree,
                    open);
        return asMatrix(open);
    }

    std::vector<LayerEffect> layerEffects(const Inputs& inputs, RowSpan rows, Random random) const override {
        std::vector<LayerEffect> effects(network_.layers());
        parallelFor(network_.layers(), [&](int index) {
            Rows order = allRows(static_cast<int>(rows.size()));
            random.stream(index).shuffle(order);
            effects[index] = layerEffect(inputs, rows, index, order);
        });
        return effects;
    }

private:
    struct Activations {
        Activations(const Network& network, int capacity)
            : features(network.features(), capacity),
              cappedInputs(network.isCapped(network.layers() - 1) ? network.widestInput() : 0, capacity),
              sum(network.outputs(), capacity),
              scratch(network.layer(0).depth, network.widestInput(), capacity, false) {}

        int rows = 0;
        Buffer features;
        Buffer cappedInputs;
        Buffer sum; ///< Over the trees so far.
        TreeScratch scratch;
    };

    void start(const Inputs& inputs, RowSpan rows, Activations& activations) const {
        activations.rows = static_cast<int>(rows.size());
        network_.encoding().forward(parameters_.data(), knots_.data(), inputs, rows,
                                    activations.features.first(activations.rows));
        kernels::fill(activations.sum.first(activations.rows), 0);
    }

    ConstBlock inputsOf(int index, Activations& activations) const {
        const int count = network_.layer(index).inputs;
        const Block features = activations.features.first(activations.rows);
        if (!network_.isCapped(index)) {
            return features.slice(0, count);
        }
        const Block inputs = activations.cappedInputs.first(activations.rows).slice(0, count);
        network_.gatherInputs(index, features, inputs);
        return inputs;
    }

    void runLayers(int first, int end, Activations& activations) const {
        for (int index = first; index < end; ++index) {
            const ConstBlock inputs = inputsOf(index, activations);
            for (const TreeBlock& block : layers_[index]) {
                network_.runBlock(index, block, parameters_.data(), block.mix(inputs, activations.scratch.values),
                                  activations.features.first(activations.rows), activations.sum.first(activations.rows),
                                  activations.scratch);
            }
        }
    }

    Matrix finish(Activations& activations) const {
        const Block sum = activations.sum.first(activations.rows);
        kernels::scale(sum, network_.treeWeight());
        network_.bias().forward(parameters_.data(), sum);
        return asMatrix(sum);
    }

    LayerEffect layerEffect(const Inputs& inputs, RowSpan rows, int index, const Rows& order) const {
        Activations activations(network_, static_cast<int>(rows.size()));
        start(inputs, rows, activations);
        runLayers(0, index, activations);
        const Block sum = activations.sum.all();
        const Matrix earlier = asMatrix(sum);
        kernels::fill(sum, 0);
        runLayers(index, index + 1, activations);
        LayerEffect effect{network_.treeWeight() * asMatrix(sum)};

        const auto shuffle = [&](Block block) {
            const Matrix before = asMatrix(block);
            for (int feature = 0; feature < block.features; ++feature) {
                std::ranges::transform(order, block[feature], [&](int row) { return before(row, feature); });
            }
        };
        shuffle(sum);
        if (index + 1 < network_.layers()) {
            shuffle(activations.features.all().slice(network_.outputsOf(index).first, network_.outputsOf(index).count));
        }
        runLayers(index + 1, network_.layers(), activations);
        effect.permuted = finish(activations) + network_.treeWeight() * earlier;
        return effect;
    }

    Matrix choicesByColumn(int index) const {
        const int width = network_.encoding().width();
        const int columns = network_.encoding().features() / width;
        Matrix choices = Matrix::Zero(network_.layer(index).splits(), columns + 1);
        for (const TreeBlock& block : layers_[index]) {
            for (int input = 0; input < block.choices().features; ++input) {
                choices.col(std::min(input / width, columns)).segment(block.splits().first, block.splits().count) +=
                    asMatrix(block.choices()).col(input);
            }
        }
        return choices;
    }

    Matrix leafOutputs(const LayerShape& shape) const {
        Matrix leaves(shape.trees * shape.leaves(), network_.outputs());
        for (int tree = 0; tree < shape.trees; ++tree) {
            const ConstBlock responses{&parameters_[shape.responsesOf(tree)], network_.outputs(), shape.leaves(),
                                       shape.leaves()};
            leaves.middleRows(tree * shape.leaves(), shape.leaves()) = network_.treeWeight() * asMatrix(responses);
        }
        return leaves;
    }

    const Network& network_;
    std::vector<float> parameters_;
    std::vector<float> knots_;
    std::vector<std::vector<TreeBlock>> layers_;
};

} // namespace

std::unique_ptr<Predictor> makePredictor(const Network& network, const Weights& weights) {
    return std::make_unique<NodePredictor>(network, weights);
}

} // namespace tabscope::node
