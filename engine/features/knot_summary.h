#pragma once

#include "engine/features/number_fitting.h"

namespace tabscope {

// These describe a column's distribution without giving away a value that only a few rows have. `distinct` is all of
// the column's values, rising.

/// Keeps the `knots` that many rows share. A rare one becomes the mean of the rows around it, with no row in two means,
/// and a rare least or greatest value becomes a round multiple of `unit` beyond it.
std::vector<RankedValue> summariseKnots(std::span<const RankedValue> distinct, std::span<const RankedValue> knots,
                                        double unit);

/// A sorted value for each row, to take quantiles from. The rare ones are interpolated between `summaryKnots`.
std::vector<double> smoothedValues(std::span<const RankedValue> distinct, std::span<const RankedValue> summaryKnots);

} // namespace tabscope
