#pragma once

#include "engine/models/model.h"
#include "engine/models/tabnet/encoder.h"
#include "engine/models/tabnet/plan_tensors.h"
#include "engine/nn/column_encoding.h"

#include <optional>

namespace tabscope::tabnet {

/// What follows the encoder, with its own activations for one virtual batch: a task's head, or the decoder.
class Head {
public:
    virtual ~Head() = default;

    /// Called for each step in turn, with its decision before the ReLU.
    virtual void read(Pass& pass, int step, ConstBlock decision) = 0;
    /// After the last step: the model's outputs for `batch`, which is the virtual batch.
    virtual ConstBlock outputs(const Pass& pass, const Batch& batch, ConstBlock visible) = 0;
    /// After the last step: returns the loss summed over the rows, and runs its gradient, times `scale`, backward.
    virtual float backward(const Pass& pass, const Batch& batch, ConstBlock visible, float scale) = 0;
    /// After `outputs`, in place of `backward`: runs the gradient of one of a task's outputs backward.
    virtual void backwardFrom(const Pass& /*pass*/, int /*output*/) {}
    /// After either: the gradient of a step's decision after the ReLU.
    virtual ConstBlock decisionGradient(const Pass& pass, int step) const = 0;
};

/// TabNet from the cells to the decisions. Supervised training and pretraining each add their Head.
class Network : public Model {
public:
    const TensorLayout& layout() const final { return parts_.layout(); }
    Weights initialWeights(const Batch& sample) const final;
    std::unique_ptr<Workspace> workspace(int batchRows) const final;
    std::unique_ptr<Predictor> predictor(const Weights& weights) const final;
    int planDepth() const final { return plan_ ? plan_->depth() : 0; }
    void follow(const ReadingPlan& plan, Weights& weights) const final { plan_->store(plan, weights); }
    double workspaceBytes(int batchRows) const final;
    double operationsPerRow() const final;
    std::string sizeOptions() const final { return "n_d, n_a, n_steps, encoding_width"; }

    virtual std::unique_ptr<Head> head(int rows) const = 0;
    virtual int outputs() const = 0;
    /// Writes the outputs of `graph` from its steps, if this head can be exported.
    virtual void writeHead(const Pass& /*pass*/, NetworkGraph& /*graph*/) const {}
    /// Whether `markVisible` or `dropColumns` ever hides a cell.
    virtual bool hidesCells() const { return settings_.columnDropout > 0; }
    /// visible: columns x rows, 1 for a cell that the encoder may see and 0 for a hidden one.
    virtual void markVisible(const Batch& batch, Block visible) const;
    /// In training: hides cells at random, more of them in some rows than in others.
    void dropColumns(Random random, Block visible) const;

    /// Encodes the batch's cells, and clears those that are not `visible`.
    void encode(const float* parameters, const float* knots, const Batch& batch, ConstBlock visible,
                Block features) const;
    /// Multiplies each column's features by its visibility.
    void clearHidden(ConstBlock visible, Block features) const;

    const Parts& parts() const { return parts_; }
    const ColumnEncoding& encoding() const { return encoding_; }
    const std::optional<BatchNorm>& inputNorm() const { return inputNorm_; }
    const std::optional<PlanTensors>& plan() const { return plan_; }
    const Encoder& encoder() const { return encoder_; }

    struct Settings {
        int virtualBatchRows = 0;
        float momentum = 0;
        float inputMomentum = 0;
        float dropout = 0;
        float sparsityWeight = 0;
        float weightScale = 1;
        float columnDropout = 0;
    };
    const Settings& settings() const { return settings_; }

protected:
    Network(const Options& options, const InputSchema& schema, bool planned = false);
    Parts& parts() { return parts_; }

private:
    Settings settings_;
    Parts parts_;
    ColumnEncoding encoding_;
    std::optional<BatchNorm> inputNorm_;
    Encoder encoder_;
    std::optional<PlanTensors> plan_;
};

} // namespace tabscope::tabnet
