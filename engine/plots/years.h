#pragma once

namespace tabscope::plots {

/// Whether an axis over this range should leave out its digit groups: 1950, not 1,950.
constexpr bool mayBeYears(double low, double high) {
    return low >= 1000 && high <= 3000;
}

} // namespace tabscope::plots
