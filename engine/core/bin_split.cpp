#include "engine/core/bin_split.h"

#include "engine/core/rows.h"

#include <algorithm>

namespace tabscope {
namespace {

/// The bins at the front of `order` go left.
BinSplit bestCutInOrder(std::span<const GroupSum> bins, std::span<const int> order, double leastRows,
                        SplitGain gainOf) {
    GroupSum left{Eigen::VectorXd::Zero(bins.front().sum.size())};
    GroupSum right = left;
    for (const GroupSum& bin : bins) {
        right.sum += bin.sum;
        right.rows += bin.rows;
    }
    BinSplit best;
    for (std::size_t cut = 0; cut < order.size(); ++cut) {
        const GroupSum& bin = bins[order[cut]];
        left.sum += bin.sum;
        left.rows += bin.rows;
        right.sum -= bin.sum;
        right.rows -= bin.rows;
        if (bin.rows == 0 || std::min(left.rows, right.rows) < std::max(leastRows, 1.0)) {
            continue;
        }
        if (const double gain = gainOf(left, right); gain > best.gain) {
            best = {std::vector(bins.size(), false), gain};
            for (const int later : order.subspan(cut + 1)) {
                best.goesRight[later] = true;
            }
        }
    }
    return best;
}

void sendSmallerSideRight(std::span<const GroupSum> bins, BinSplit& split) {
    double excessOnTheRight = 0;
    for (std::size_t bin = 0; bin < split.goesRight.size(); ++bin) {
        excessOnTheRight += split.goesRight[bin] ? bins[bin].rows : -bins[bin].rows;
    }
    for (std::size_t bin = 0; bin < split.goesRight.size() && excessOnTheRight > 0; ++bin) {
        split.goesRight[bin] = !split.goesRight[bin] && bins[bin].rows > 0;
    }
}

} // namespace

std::vector<GroupSum> sumByBin(const Matrix& values, std::span<const int> binOfRow, int bins) {
    std::vector<GroupSum> sums(bins, {Eigen::VectorXd::Zero(values.cols())});
    for (const int bin : binOfRow) {
        ++sums[bin].rows;
    }
    for (int column = 0; column < values.cols(); ++column) {
        for (int row = 0; row < values.rows(); ++row) {
            sums[binOfRow[row]].sum[column] += values(row, column);
        }
    }
    return sums;
}

BinSplit bestOrderedSplit(std::span<const GroupSum> bins, double leastRows, SplitGain gainOf) {
    return bestCutInOrder(bins, allRows(static_cast<int>(bins.size())), leastRows, gainOf);
}

/// Trying every subset would take too long. Each of the largest bins in turn gathers the bins that are most like it.
BinSplit bestUnorderedSplit(std::span<const GroupSum> bins, double leastRows, SplitGain gainOf) {
    constexpr std::size_t mostAnchors = 8;
    std::vector<int> filled = allRows(static_cast<int>(bins.size()));
    std::erase_if(filled, [&](int bin) { return bins[bin].rows == 0; });
    std::ranges::stable_sort(filled, std::greater(), [&](int bin) { return bins[bin].rows; });
    BinSplit best;
    for (const int anchor : std::span(filled).first(std::min(mostAnchors, filled.size()))) {
        std::vector<double> distances(bins.size());
        for (const int bin : filled) {
            distances[bin] = (bins[bin].mean() - bins[anchor].mean()).squaredNorm();
        }
        std::vector<int> order = filled;
        std::ranges::stable_sort(order, std::less(), [&](int bin) { return distances[bin]; });
        if (BinSplit split = bestCutInOrder(bins, order, leastRows, gainOf); split.gain > best.gain) {
            best = std::move(split);
        }
    }
    sendSmallerSideRight(bins, best);
    return best;
}

} // namespace tabscope
