#pragma once

#include <Eigen/Core>

namespace tabscope {

/// A table's rows are a matrix's rows. Storage is column-major, so neighbouring rows share a vector register.
using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;

} // namespace tabscope
