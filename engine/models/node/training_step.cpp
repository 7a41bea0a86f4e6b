#include "engine/models/node/training_step.h"

#include "engine/kernels/denormals.h"
#include "engine/kernels/elementwise.h"
#include "engine/kernels/product.h"
#include "engine/models/node/network.h"
#include "engine/nn/dropout.h"
#include "engine/objectives/objective.h"

namespace tabscope::node {
namespace {

/// With few inputs, mixing them again in the backward pass is faster than fetching the result from memory.
bool keepsValues(const LayerShape& layer) {
    return layer.inputs > 32;
}

int pieceCount(const Network& network) {
    const int blocks = TreeBlock::countIn(network.layer(0));
    return std::clamp(blocks / 8 * 2, std::min(blocks, 2), 16);
}

/// Each thread works on whole trees. Only the output and the inputs' gradient are summed across trees. The work is cut
/// into a fixed number of pieces with separate partial sums, so the thread count does not change the result.
class TrainingStep final : public Workspace {
public:
    TrainingStep(const Network& network, int batchRows);
    Loss gradient(const Batch& batch, Weights& weights, std::span<float> gradient) override;

private:
    struct Layer {
        std::vector<TreeBlock> blocks;
        std::vector<Buffer> values; ///< For each block, if they are kept.
        Buffer ownInputs;           ///< Under dropout or a cap.
        ConstBlock inputs;
        kernels::Dropout dropout;
    };
    struct Piece {
        Buffer sum;
        Buffer inputGradient;
    };

    void forward(int index, const Batch& batch, const float* parameters);
    void backward(int index, const float* parameters, float* gradient);
    void sumInputGradients(int index);
    /// Calls `work(piece, its blocks, scratch)` in parallel.
    void forEachPiece(FunctionRef<void(Piece&, Range, TreeScratch&)> work);

    const Network& network_;
    int rows_ = 0;
    DropoutTable dropout_;
    std::vector<float> knots_;
    std::vector<float> knotGradient_;
    Buffer features_;
    Buffer featureGradient_;
    Buffer transposedInputs_;
    Buffer outputs_;
    Buffer outputGradient_;
    std::vector<Layer> layers_;
    std::vector<Piece> pieces_;
    std::vector<TreeScratch> scratch_;
};

TrainingStep::TrainingStep(const Network& network, int batchRows)
    : network_(network),
      dropout_(network.inputDropout(), batchRows),
      knots_(network.encoding().emptyKnots()),
      knotGradient_(knots_),
      features_(network.features(), batchRows),
      featureGradient_(network.features(), batchRows),
      transposedInputs_(batchRows, network.widestInput()),
      outputs_(network.outputs(), batchRows),
      outputGradient_(network.outputs(), batchRows) {
    for (int index = 0; index < network.layers(); ++index) {
        Layer& layer = layers_.emplace_back(Layer{network.blocks(index)});
        while (keepsValues(network.layer(index)) && layer.values.size() < layer.blocks.size()) {
            layer.values.emplace_back(layer.blocks.front().splits().count, batchRows);
        }
        if (network.inputDropout() > 0 || network.isCapped(index)) {
            layer.ownInputs = Buffer(network.layer(index).inputs, batchRows);
        }
    }
    for (int piece = 0; piece < pieceCount(network); ++piece) {
        pieces_.push_back({Buffer(network.outputs(), batchRows), Buffer(network.widestInput(), batchRows)});
        if (piece < threadCount()) {
            scratch_.emplace_back(network.layer(0).depth, network.widestInput(), batchRows, true);
        }
    }
}

Loss TrainingStep::gradient(const Batch& batch, Weights& weights, std::span<float> gradient) {
    rows_ = static_cast<int>(batch.rows.size());
    network_.monotoneRules().enforce(weights);
    const float* parameters = weights.parameters.data();
    const ColumnEncoding& encoding = network_.encoding();
    encoding.computeKnots(parameters, knots_);
    const Block encoded = features_.first(rows_).slice(0, encoding.features());
    parallelRuns(rows_, encoding.fields() > 64 ? 64 : rows_, [&](Range run) {
        encoding.forward(parameters, knots_.data(), batch.inputs, batch.rows.subspan(run.first, run.count),
                         encoded.rowRange(run.first, run.count));
    });
    for (int index = 0; index < network_.layers(); ++index) {
        forward(index, batch, parameters);
    }
    const Block outputs = outputs_.first(rows_);
    kernels::fill(outputs, 0);
    for (const Piece& piece : pieces_) {
        kernels::addBlock(piece.sum.first(rows_), network_.treeWeight(), outputs);
    }
    network_.bias().forward(parameters, outputs);

    const float share = 1.0F / static_cast<float>(rows_);
    const float loss =
        batch.targets.objective->loss(batch.targets, batch.rows, outputs, share, outputGradient_.first(rows_));
    // The blocks assign their own gradients; the encoding and the bias, which come before them, add to theirs.
    std::ranges::fill(gradient.first(network_.layer(0).logits), 0.0F);
    network_.bias().backward(outputGradient_.first(rows_), gradient.data());
    kernels::scale(outputGradient_.first(rows_), network_.treeWeight());
    for (int index = network_.layers() - 1; index >= 0; --index) {
        backward(index, parameters, gradient.data());
    }
    encoding.backward(batch.inputs, batch.rows, featureGradient_.first(rows_), knotGradient_.data(), gradient.data());
    return {loss * share};
}

void TrainingStep::forEachPiece(FunctionRef<void(Piece&, Range, TreeScratch&)> work) {
    const int pieces = static_cast<int>(pieces_.size());
    PieceQueue queue(pieces);
    parallelFor(static_cast<int>(scratch_.size()), [&](int worker) {
        const kernels::FlushDenormals flush;
        queue.drain([&](int piece) {
            work(pieces_[piece], evenPiece(TreeBlock::countIn(network_.layer(0)), pieces, piece), scratch_[worker]);
        });
    });
}

void TrainingStep::forward(int index, const Batch& batch, const float* parameters) {
    Layer& layer = layers_[index];
    const Block features = features_.first(rows_);
    Random random = batch.random.stream(index);
    layer.inputs = features.slice(0, network_.layer(index).inputs);
    if (const Block own = layer.ownInputs.first(rows_); own.features > 0) {
        layer.dropout = dropout_.draw(random);
        network_.gatherInputs(index, features, own);
        kernels::applyDropout(own, layer.dropout, own);
        layer.inputs = own;
    }
    const float temperature = std::pow(0.1F, batch.progress);
    forEachPiece([&](Piece& piece, Range blocks, TreeScratch& scratch) {
        const Block sum = piece.sum.first(rows_);
        if (index == 0) {
            kernels::fill(sum, 0);
        }
        for (int number = blocks.first; number < blocks.end(); ++number) {
            TreeBlock& block = layer.blocks[number];
            block.choose(parameters, Annealing{random.stream(number), temperature});
            const Block values = block.mix(layer.inputs, layer.values.empty() ? scratch.values : layer.values[number]);
            network_.runBlock(index, block, parameters, values, features, sum, scratch);
        }
    });
}

void TrainingStep::backward(int index, const float* parameters, float* gradient) {
    Layer& layer = layers_[index];
    const LayerShape& shape = network_.layer(index);
    const bool last = index + 1 == network_.layers();
    const bool passesGradient = index > 0 || network_.encoding().learns();
    const Block transposed = transposedInputs_.first(shape.inputs).slice(0, rows_);
    if (!std::ranges::all_of(layer.blocks, &TreeBlock::sparse)) {
        parallelRuns(shape.inputs, 128, [&](Range run) {
            kernels::transpose(layer.inputs.slice(run.first, run.count), transposed.rowRange(run.first, run.count));
        });
    }
    const ConstBlock ofTrees = outputGradient_.first(rows_);
    const TreeOutputs<Block> ofOutputs{
        featureGradient_.first(rows_).slice(last ? 0 : network_.outputsOf(index).first, shape.components),
        shape.components};
    forEachPiece([&](Piece& piece, Range blocks, TreeScratch& scratch) {
        const Block ofInputs = passesGradient ? piece.inputGradient.first(rows_).slice(0, shape.inputs) : Block();
        kernels::fill(ofInputs, 0);
        for (int number = blocks.first; number < blocks.end(); ++number) {
            const TreeBlock& block = layer.blocks[number];
            const Block values = layer.values.empty()
                                     ? block.mix(layer.inputs, scratch.values)
                                     : layer.values[number].first(rows_).slice(0, block.splits().count);
            for (int tree = block.trees().first; !last && tree < block.trees().end(); ++tree) {
                kernels::addBlock(ofTrees, 1, ofOutputs.of(tree));
            }
            block.backward(parameters, values, {last ? ofTrees : ofOutputs.first, last ? 0 : shape.components},
                           gradient, scratch);
            block.mixBackward(layer.inputs, transposed, values, gradient, ofInputs, scratch);
        }
        if (layer.ownInputs.all().features > 0) {
            kernels::applyDropout(ofInputs, layer.dropout, ofInputs);
        }
    });
    if (passesGradient) {
        sumInputGradients(index);
    }
}

void TrainingStep::sumInputGradients(int index) {
    const Block ofFeatures = featureGradient_.first(rows_);
    const int encoded = network_.encoding().features();
    const int skipped = network_.earlierOutputsReadBy(index).first - encoded;
    parallelRuns(network_.outputsOf(index).first, 64, [&](Range run) {
        if (index + 1 == network_.layers()) {
            kernels::fill(ofFeatures.slice(run.first, run.count), 0);
        }
        for (int feature = run.first; feature < run.end(); ++feature) {
            if (feature >= encoded && feature < encoded + skipped) {
                continue;
            }
            const int input = feature < encoded ? feature : feature - skipped;
            for (const Piece& piece : pieces_) {
                kernels::addBlock(piece.inputGradient.first(rows_).slice(input, 1), 1, ofFeatures.slice(feature, 1));
            }
        }
    });
}

} // namespace

std::unique_ptr<Workspace> makeTrainingStep(const Network& network, int batchRows) {
    return std::make_unique<TrainingStep>(network, batchRows);
}

double trainingStepBytes(const Network& network, int batchRows) {
    double features = 2.0 * network.features() + (pieceCount(network) + 1.0) * network.widestInput();
    double choices = 0;
    for (int index = 0; index < network.layers(); ++index) {
        const LayerShape& layer = network.layer(index);
        features += layer.inputs + (keepsValues(layer) ? layer.splits() : 0);
        choices += 1.0 * layer.inputs * layer.splits();
    }
    return Buffer::bytes(features, batchRows) + TreeBlock::bytesPerChoice * choices;
}

} // namespace tabscope::node
