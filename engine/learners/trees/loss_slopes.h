#pragma once

#include "engine/core/matrix.h"
#include "engine/core/rows.h"
#include "engine/nn/buffer.h"
#include "engine/objectives/targets.h"

namespace tabscope {

/// The first and second derivatives of any objective's loss, for each row and output.
class LossSlopes {
public:
    /// Both must outlive it.
    LossSlopes(const Targets& targets, RowSpan rows);

    /// `outputs` is rows x outputs.
    void measureAt(const Matrix& outputs);

    // rows x outputs, row by row.
    std::span<float> gradients() { return gradients_; }
    std::span<float> curvatures() { return curvatures_; }

private:
    const Targets& targets_;
    RowSpan rows_;
    Buffer outputs_;
    Buffer here_;
    Buffer nudged_;
    std::vector<float> gradients_;
    std::vector<float> curvatures_;
};

} // namespace tabscope
