#pragma once

#include "engine/models/predictor.h"
#include "engine/models/tabnet/network.h"

namespace tabscope::tabnet {

/// Each prediction reads every column, so predicting after each swap of a path takes time in the square of the columns.
/// A long path is therefore predicted at a few stops only. The change between two stops is shared out among the swaps
/// between them, by the gradient at both stops.
struct LongPath {
    const Network& network;
    const Weights& weights;
    std::span<const float> affine;
    const float* knots;

    /// Whether these swaps are such a path, and estimating them is much faster.
    bool suits(const ColumnSwaps& swaps) const;
    /// As `Predictor::outputsAfter`.
    Matrix outputsAfter(const ColumnSwaps& swaps, const Inputs& inputs, RowSpan rows, const Matrix& intact) const;
};

} // namespace tabscope::tabnet
