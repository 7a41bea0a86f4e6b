#pragma once

#include "engine/core/rows.h"

#include <Eigen/Core>

#include <memory>

namespace tabscope {

/// Row-major, since a heatmap reads whole rows in any order.
using RowMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Some rows of a matrix in some order, with sums kept so that any run of them is averaged quickly.
class RowBands {
public:
    RowBands(std::shared_ptr<const RowMatrix> values, Rows order);

    int rows() const { return static_cast<int>(order_.size()); }
    int columns() const { return static_cast<int>(values_->cols()); }
    float at(int position, int column) const { return (*values_)(order_[position], column); }
    /// The mean of the rows at positions `first` up to `last`, which is left out.
    void average(int first, int last, Eigen::RowVectorXf& mean) const;
    /// The size that all but a share of the cells stay within; from a sample of a large matrix.
    float sizeQuantile(double share) const;

private:
    static constexpr int blockRows = 16;

    std::shared_ptr<const RowMatrix> values_;
    Rows order_;
    RowMatrix blockSums_;
};

} // namespace tabscope
