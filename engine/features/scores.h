#pragma once

#include "engine/core/matrix.h"
#include "engine/nn/inputs.h"

namespace tabscope {

// A score is a number that a step has learned for a level or a text, in standard deviations from its mean.

Field scoreField(int column);
Cell scoreCell(float score);

/// What turns each column of some rows' raw scores into standard deviations from its mean.
struct ScoreScale {
    Eigen::RowVectorXf means;
    Eigen::RowVectorXf factors; ///< 0 for a score that is the same in all rows.

    static ScoreScale of(const Matrix& raw);
    Matrix applied(const Matrix& raw) const { return (raw.rowwise() - means) * factors.asDiagonal(); }
};

} // namespace tabscope
