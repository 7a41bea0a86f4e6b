#pragma once

#include "engine/core/pieces.h"
#include "engine/core/random.h"
#include "engine/kernels/sparse.h"
#include "engine/nn/buffer.h"

#include <optional>

namespace tabscope::node {

/// The function by which a split weights its inputs. The split's gate uses the same function.
struct ChoiceFunction {
    float alpha = 1.5F;
    bool gumbel = false; ///< Softmax with noise in training, and the arg max in inference.
};

/// The noise and temperature of Gumbel-softmax, for one training step.
struct Annealing {
    Random random;
    float temperature = 1;
};

/// The shape of one layer of oblivious trees, and where its tensors lie among the parameters.
struct LayerShape {
    int inputs = 0;
    int trees = 0;
    int depth = 0;
    int components = 0;
    ChoiceFunction choice;
    int logits = 0;          ///< inputs x trees x depth
    int thresholds = 0;      ///< trees x depth
    int logTemperatures = 0; ///< trees x depth
    int responses = 0;       ///< trees x components x leaves

    int splits() const { return trees * depth; }
    int leaves() const { return 1 << depth; }
    int responsesOf(int tree) const { return responses + tree * components * leaves(); }
};

/// Where trees write their outputs, or read those outputs' gradient.
template <class View>
struct TreeOutputs {
    View first;          ///< The components of the layer's tree 0.
    int featureStep = 0; ///< From one tree to the next; 0 if all trees add to the same features.

    View of(int tree) const { return first.slice(tree * featureStep, first.features); }
};

/// One thread's memory for working on blocks of trees.
struct TreeScratch {
    TreeScratch(int depth, int widestInput, int rows, bool training);

    Buffer values;
    Buffer open;
    Buffer slopes;
    Buffer openGradient;
    Buffer paths;
    Buffer choiceGradient;
    Buffer transposedChoiceGradient;
};

/// A few neighbouring trees of a layer, with their choices of inputs worked out. A block is the unit of work: its
/// splits fill whole vectors, and what it computes for a batch stays in cache.
class TreeBlock {
public:
    static constexpr int treesPerBlock = 16;
    /// Above this share of non-zero choices, the dense product is faster.
    static constexpr float densestSparseShare = 0.4F;
    static constexpr double bytesPerChoice = sizeof(float) + 2 * densestSparseShare * sizeof(kernels::SparseEntry);

    TreeBlock(const LayerShape& layer, int index);
    static int countIn(const LayerShape& layer) { return divideRoundingUp(layer.trees, treesPerBlock); }

    Range trees() const { return trees_; }
    Range splits() const { return {trees_.first * layer_.depth, trees_.count * layer_.depth}; }
    /// inputs x splits
    ConstBlock choices() const { return choices_.all(); }
    /// Whether so few choices are non-zero that a list of them is used. If not, `mixBackward` needs transposed inputs.
    bool sparse() const { return entryCount_ >= 0; }

    /// Computes `choices` from the logits. Call it whenever the parameters change. For inference, omit `annealing`.
    void choose(const float* parameters, std::optional<Annealing> annealing);
    /// Returns the value of each split's chosen feature: splits x rows, in `values`.
    Block mix(ConstBlock inputs, Buffer& values) const;
    /// open: depth x rows, for one of this block's trees.
    void gates(const float* parameters, ConstBlock values, int tree, Block open, Block slopes = {}) const;
    /// Adds to `outputs`.
    void forward(const float* parameters, ConstBlock values, TreeOutputs<Block> outputs, TreeScratch& scratch) const;

    /// Assigns the gradients of the responses, thresholds and temperatures, and replaces `values` with their gradient.
    void backward(const float* parameters, Block values, TreeOutputs<ConstBlock> upstream, float* gradient,
                  TreeScratch& scratch) const;
    /// Assigns the logits' gradient, and adds to `inputGradient` unless it is empty.
    void mixBackward(ConstBlock inputs, ConstBlock transposedInputs, ConstBlock valueGradient, float* gradient,
                     Block inputGradient, TreeScratch& scratch) const;

private:
    std::span<const kernels::SparseEntry> entries() const { return std::span(entries_).first(entryCount_); }

    LayerShape layer_;
    Range trees_;
    float temperature_ = 1;
    Buffer choices_;
    std::vector<float> inverseTemperatures_;
    std::vector<kernels::SparseEntry> entries_;
    std::vector<kernels::SparseEntry> entriesBySplit_;
    int entryCount_ = -1;
};

} // namespace tabscope::node
