#pragma once

#include "engine/core/number_text.h"
#include "engine/scoring/metrics.h"

#include <cmath>

namespace tabscope {

/// Four digits of an error, which may be of any size; a percentage as one; four decimals of the other metrics.
inline std::string scoreText(Metric metric, double value) {
    constexpr int digits = 4;
    if (metric == Metric::Mape) {
        return roundedText(100 * value, 3) + '%';
    }
    const bool isBounded = metricInfo(metric).higherIsBetter && std::abs(value) < 10;
    return isBounded ? fixedText(value, digits) : roundedText(value, digits);
}

} // namespace tabscope
