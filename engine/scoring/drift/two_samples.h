#pragma once

#include <span>

namespace tabscope {

// Tests of whether new rows and training rows are samples of one population. Both samples count as random, so a small
// training table makes a test cautious however many new rows there are.

/// How many rows of each sample are in some bin.
struct BinRows {
    double trained = 0;
    double now = 0;
};

/// Fisher's exact test of a bin's share of `all` rows: twice the smaller tail. Counts are rounded.
double fisherPValue(BinRows inside, BinRows all);

struct Homogeneity {
    double statistic = 0;
    int degrees = 0;
    double pValue = 1;
};

/// Pearson's chi-squared test over bins that hold every row once. Empty bins are passed over.
Homogeneity testHomogeneity(std::span<const BinRows> bins);

/// Cohen's h: the size of the difference between two shares, on a scale on which rare and common ones compare.
double shareEffect(double first, double second);

/// How many times the variance of the bins' shares exceeds that of independent rows, because rows of one group are
/// alike: the first-order correction of Rao and Scott. At least 1. A row whose group is NaN stands alone.
double designEffect(std::span<const int> binOfRow, std::span<const double> groups);

} // namespace tabscope
