#pragma once

#include "engine/features/fitted_column.h"

#include <span>

namespace tabscope {

/// One distinct training value.
struct RankedValue {
    double value = 0;
    double rank = 0;  ///< As in `NumberStatistics::ranks`.
    double share = 0; ///< As in `NumberStatistics::shares`.
    int rows = 0;
};

struct FittedNumbers {
    NumberStatistics exact;   ///< Its knots and quantiles are training values.
    NumberStatistics summary; ///< Nearly the same distribution, without any value that only a few rows have.
};

/// `values` must be finite. The summary's bounds are round multiples of `unit`, such as a day.
FittedNumbers fitNumbers(std::vector<double> values, Scaling scaling, double unit);

/// The fewest decimals that spell all of `values`, or -1.
int decimalsOf(std::span<const double> values);

} // namespace tabscope
