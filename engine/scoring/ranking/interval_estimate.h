#pragma once

namespace tabscope {

/// A measured value with its 95% interval.
struct IntervalEstimate {
    double value = 0;
    double low = 0;
    double high = 0;

    /// For a value that is about normally distributed.
    static IntervalEstimate ofMean(double mean, double standardError);
    /// Wilson's interval, which also holds for few rows and for shares near 0 or 1. Without rows, it is 0 to 1.
    static IntervalEstimate ofShare(double share, double rows);

    /// `factor` must not be negative.
    [[nodiscard]] IntervalEstimate times(double factor) const { return {value * factor, low * factor, high * factor}; }
    [[nodiscard]] IntervalEstimate negated() const { return {0 - value, 0 - high, 0 - low}; }
};

} // namespace tabscope
