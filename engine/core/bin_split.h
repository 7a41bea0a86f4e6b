#pragma once

#include "engine/core/function_ref.h"
#include "engine/core/matrix.h"

#include <span>
#include <vector>

namespace tabscope {

/// The sum of some rows' vectors.
struct GroupSum {
    Eigen::VectorXd sum;
    double rows = 0;

    Eigen::VectorXd mean() const { return sum / rows; }
};

struct BinSplit {
    std::vector<bool> goesRight; ///< For each bin. Empty if no split gains anything.
    double gain = 0;
};

using SplitGain = FunctionRef<double(const GroupSum& left, const GroupSum& right)>;

/// Sums the rows of `values` by bin. `binOfRow` has an entry below `bins` for each.
std::vector<GroupSum> sumByBin(const Matrix& values, std::span<const int> binOfRow, int bins);

/// The best cut between lower and higher bins that leaves `leastRows` on each side.
BinSplit bestOrderedSplit(std::span<const GroupSum> bins, double leastRows, SplitGain gainOf);

/// The same for bins in no order, such as a category's levels. The bins that go right are the smaller side, so an
/// empty bin joins the larger.
BinSplit bestUnorderedSplit(std::span<const GroupSum> bins, double leastRows, SplitGain gainOf);

} // namespace tabscope
