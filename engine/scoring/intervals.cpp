#include "engine/scoring/intervals.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

std::optional<Interval> conformalInterval(const ScoredRows& outOfFold, double level) {
    // A new residual is equally likely to fall into each of the n + 1 gaps between the sorted ones. Each tail is cut
    // on its own, so that skewed errors get a skewed interval.
    constexpr double roundingSlack = 1e-9;
    const int rows = outOfFold.size();
    const int tail = static_cast<int>(std::floor((rows + 1) * (1 - level) / 2 + roundingSlack));
    if (outOfFold.classes() > 0 || tail < 1 || tail > rows) {
        return std::nullopt;
    }
    std::vector<double> residuals(rows);
    for (int index = 0; index < rows; ++index) {
        residuals[index] = outOfFold.actual[index] - outOfFold.predicted(index, 0);
    }
    std::ranges::sort(residuals);
    return Interval{residuals[tail - 1], residuals[rows - tail]};
}

double coverage(const ScoredRows& scored, const Interval& interval) {
    int inside = 0;
    for (int index = 0; index < scored.size(); ++index) {
        const double residual = scored.actual[index] - scored.predicted(index, 0);
        inside += residual >= interval.below && residual <= interval.above ? 1 : 0;
    }
    return static_cast<double>(inside) / std::max(scored.size(), 1);
}

} // namespace tabscope
