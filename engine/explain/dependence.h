#pragma once

#include "engine/explain/subject.h"

namespace tabscope {

/// How the prediction moves as one column takes other values, and the rest of each row stays.
struct Dependence {
    Eigen::VectorXd mean;   ///< For each value: the partial dependence.
    Eigen::MatrixXd curves; ///< values x rows: the single rows' curves.
};

/// The column takes the value that it has in each of `valueRows`. `output` is a column of Predictions.
Dependence partialDependence(const Subject& subject, const Inputs& inputs, RowSpan rows, int column, RowSpan valueRows,
                             int output, RunContext& context);

} // namespace tabscope
