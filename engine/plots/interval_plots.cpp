#include "engine/plots/interval_plots.h"

#include <cmath>

namespace tabscope::plots {

void addIntervalEnds(const ScoredRows& scored, const RowInterval& interval, Plot& residuals) {
    constexpr int steps = 100;
    if (scored.size() == 0) {
        return;
    }
    Series lower{.name = Message::tr("%1% interval").with(100 * defaultIntervalLevel), .colour = 1};
    Series upper = lower;
    const double least = scored.predicted.minCoeff();
    const double greatest = scored.predicted.maxCoeff();
    for (int step = 0; step <= steps; ++step) {
        const double prediction = std::lerp(least, greatest, static_cast<double>(step) / steps);
        const auto [low, high] = interval.around(prediction, *scored.objective);
        lower.points.push_back({prediction, low - prediction});
        upper.points.push_back({prediction, high - prediction});
    }
    lower.detail = Message::tr("Lower end");
    upper.detail = Message::tr("Upper end");
    residuals.series.insert(residuals.series.end(), {lower, upper});
}

} // namespace tabscope::plots
