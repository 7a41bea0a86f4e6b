#pragma once

#include "engine/models/node/network.h"
#include "engine/models/predictor.h"

namespace tabscope::node {

/// A network of one layer, made ready for inference.
struct SingleLayer {
    const Network& network;
    std::span<const TreeBlock> blocks;
    const float* parameters;
    const float* knots;

    /// As `Predictor::outputsAfter`. A split's value is linear in the encoded columns, so a swap only adds one column's
    /// change to it. Its cost does not grow with the number of columns.
    Matrix outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows, const Matrix& intact) const;
};

} // namespace tabscope::node
