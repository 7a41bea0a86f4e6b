#pragma once

#include "engine/core/random.h"
#include "engine/nn/buffer.h"
#include "engine/nn/inputs.h"

namespace tabscope {

/// A pretraining task. It chooses which cells to hide, and gives the loss for reconstructing them.
class Reconstruction {
public:
    virtual ~Reconstruction() = default;

    /// The width of the decoder's output.
    virtual int outputs() const = 0;
    /// visible: columns x rows, 1 or 0. A row's cells depend on `random` and the row's number alone.
    virtual void markVisible(RowSpan rows, Random random, Block visible) const = 0;
    /// Assigns each row's loss, and its gradient times `scale`.
    virtual void loss(const Inputs& inputs, RowSpan rows, ConstBlock visible, ConstBlock outputs, float scale,
                      float* losses, Block gradient) const = 0;
};

/// Reconstructs a number's rank, by squared error, and a category's level, by cross-entropy. The learned encodings
/// would be poor targets, because they change during training. A row's loss is the mean over its hidden cells.
class CellReconstruction final : public Reconstruction {
public:
    CellReconstruction(const InputSchema& schema, float hiddenShare);

    int outputs() const override { return outputs_; }
    void markVisible(RowSpan rows, Random random, Block visible) const override;
    void loss(const Inputs& inputs, RowSpan rows, ConstBlock visible, ConstBlock outputs, float scale, float* losses,
              Block gradient) const override;

private:
    struct Target {
        int field = 0;
        int levels = 0; ///< 0 for a number.
        int output = 0;
    };

    float hiddenShare_;
    int outputs_ = 0;
    std::vector<Target> targets_; ///< One for each column: its first field.
};

} // namespace tabscope
