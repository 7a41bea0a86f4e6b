#pragma once

#include "engine/core/matrix.h"
#include "engine/core/rows.h"

#include <memory>
#include <vector>

namespace tabscope {

class Objective;

/// rows x classes: probabilities. For regression, rows x 1: the target in its own units.
using Predictions = Eigen::MatrixXd;

/// Predictions beside the truth.
struct ScoredRows {
    Rows rows; ///< In the table that they came from.
    Predictions predicted;
    std::vector<double> actual;                 ///< The class's number, or the target in its own units.
    std::vector<double> weights;                ///< From the column of row weights; empty without one.
    std::shared_ptr<const Objective> objective; ///< Says what the predictions and the actual values mean.

    int size() const { return static_cast<int>(rows.size()); }
    /// 0 for regression.
    int classes() const;
    double weight(int index) const { return weights.empty() ? 1 : weights[index]; }
    /// The class that a classifier predicts for a row: see `Objective::decide`.
    int predictedClass(int index, double threshold) const;
    /// The entries at `indices`, which count from 0 within these rows.
    ScoredRows subset(RowSpan indices) const;
    /// Whether the sizes agree and all values are possible, as they might not be in a file.
    bool isSound() const;
};

} // namespace tabscope
