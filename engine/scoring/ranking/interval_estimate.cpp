#include "engine/scoring/ranking/interval_estimate.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr double normalQuantile = 1.959964;

} // namespace

IntervalEstimate IntervalEstimate::ofMean(double mean, double standardError) {
    return {mean, mean - normalQuantile * standardError, mean + normalQuantile * standardError};
}

IntervalEstimate IntervalEstimate::ofShare(double share, double rows) {
    if (rows <= 0) {
        return {0, 0, 1};
    }
    share = std::clamp(share, 0.0, 1.0);
    const double pull = normalQuantile * normalQuantile / rows;
    const double centre = (share + pull / 2) / (1 + pull);
    const double radius = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {share, std::clamp(centre - radius, 0.0, share), std::clamp(centre + radius, share, 1.0)};
}

} // namespace tabscope
