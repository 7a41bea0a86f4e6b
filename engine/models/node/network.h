#pragma once

#include "engine/core/options.h"
#include "engine/models/model.h"
#include "engine/models/node/monotone.h"
#include "engine/models/node/tree_block.h"
#include "engine/nn/bias.h"
#include "engine/nn/column_encoding.h"

namespace tabscope::node {

/// Densely stacked layers of oblivious trees. The output is the mean of all trees' first components, scaled.
///
/// Layers read from one block of *features*: the encoded columns, then the outputs of each layer but the last,
/// tree by tree.
class Network final : public Model {
public:
    Network(const Options& options, const InputSchema& schema, int outputs);

    const TensorLayout& layout() const override { return layout_; }
    Weights initialWeights(const Batch& sample) const override;
    std::unique_ptr<Workspace> workspace(int batchRows) const override;
    std::unique_ptr<Predictor> predictor(const Weights& weights) const override;
    double workspaceBytes(int batchRows) const override;
    double operationsPerRow() const override;
    std::string sizeOptions() const override { return "trees, layers, depth, tree_dim"; }

    const ColumnEncoding& encoding() const { return encoding_; }
    const Bias& bias() const { return bias_; }
    const MonotoneRules& monotoneRules() const { return monotoneRules_; }
    int layers() const { return static_cast<int>(layers_.size()); }
    const LayerShape& layer(int index) const { return layers_[index]; }
    std::vector<TreeBlock> blocks(int index) const;
    int outputs() const { return outputs_; }
    int features() const { return outputsOf(layers() - 1).first; }
    int widestInput() const { return layers_.back().inputs; }
    float inputDropout() const { return inputDropout_; }
    /// What the sum over all trees is multiplied by.
    float treeWeight() const { return treeWeight_; }

    /// Where a layer's outputs lie among the features.
    Range outputsOf(int index) const;
    /// A layer reads the encoded columns and these features: all earlier outputs or, under a cap, the newest.
    Range earlierOutputsReadBy(int index) const;
    bool isCapped(int index) const { return layers_[index].inputs < outputsOf(index).first; }
    /// Copies what a layer reads into `inputs`.
    void gatherInputs(int index, ConstBlock features, Block inputs) const;
    /// Runs one block of a layer on its splits' `values`. Adds its trees' first components to `sum` and, unless the
    /// layer is the last, writes all their components to `features`.
    void runBlock(int index, const TreeBlock& block, const float* parameters, ConstBlock values, Block features,
                  Block sum, TreeScratch& scratch) const;

private:
    void initialiseLayer(int index, Weights& weights, Block features, Random& random) const;

    TensorLayout layout_;
    ColumnEncoding encoding_;
    Bias bias_;
    std::vector<LayerShape> layers_;
    MonotoneRules monotoneRules_;
    int outputs_;
    float inputDropout_;
    float treeWeight_;
    float logitRange_;
    float logitSpacing_;
    float responseDeviation_;
    float temperatureScale_;
};

} // namespace tabscope::node
