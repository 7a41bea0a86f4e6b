#pragma once

#include "engine/explain/subject.h"

#include <vector>

namespace tabscope {

/// Each column's share of what the model looked at, over some rows.
struct Importance {
    Eigen::MatrixXd members; ///< columns x members; each member's shares sum to 1.
    int rows = 0;            ///< How many rows it is measured on.

    /// From each member's unnormalised masks, summed over the rows.
    static Importance fromTotals(Eigen::MatrixXd totals, int rows);

    Eigen::VectorXd mean() const { return members.rowwise().mean(); }
    Eigen::VectorXd lowest() const { return members.rowwise().minCoeff(); }
    Eigen::VectorXd highest() const { return members.rowwise().maxCoeff(); }
};

/// Attention is summed over all the rows; column effects, which cost far more, over a sample of them.
Importance measureImportance(const Subject& subject, const Inputs& inputs, RowSpan rows, RunContext& context);

/// The positions of the values from the largest to the smallest. Equal ones keep their order.
std::vector<int> largestFirst(const Eigen::VectorXd& values);

} // namespace tabscope
