#include "engine/plots/worth_plots.h"

#include <cmath>

namespace tabscope::plots {
namespace {

/// More digits of a lift would be noise.
double toTwoDecimals(double lift) {
    return std::round(100 * lift) / 100;
}

Axis shareActedOnAxis() {
    return {Message::tr("Rows acted on (%)"), 0, 100};
}

/// The curve, the two ends of its interval, and the point at the threshold.
std::vector<Series> targetingSeries(const Worth& worth, IntervalEstimate Targeting::* measure, double scale) {
    const Message interval = Message::tr("95% interval");
    Series middle{.name = Message::tr("Model")};
    Series low{.name = interval, .stroke = Stroke::ThinLine, .opacity = 0.45, .detail = Message::tr("Low")};
    Series high{.name = interval, .stroke = Stroke::ThinLine, .opacity = 0.45, .detail = Message::tr("High")};
    for (const Targeting& step : worth.curve) {
        const IntervalEstimate estimate = (step.*measure).times(scale);
        middle.points.push_back({100 * step.share, estimate.value});
        low.points.push_back({100 * step.share, estimate.low});
        high.points.push_back({100 * step.share, estimate.high});
    }
    const Point chosen{100 * worth.atThreshold.share, scale * (worth.atThreshold.*measure).value};
    return {middle, low, high, {Message::tr("Threshold"), {chosen}, Stroke::Markers, 1}};
}

} // namespace

Plot gainsPlot(const Worth& worth, const std::string& positive) {
    Plot plot{.title = Message::tr("Cumulative gains"),
              .caption =
                  Message::tr("How many of the rows that are “%1” are found by starting at the top.").with(positive),
              .x = shareActedOnAxis(),
              .y = {Message::tr("Found (%)"), 0, 101},
              .series = targetingSeries(worth, &Targeting::gain, 100)};
    plot.series.push_back({Message::tr("Random order"), {{0, 0}, {100, 100}}, Stroke::Dashes, neutralColour});
    return plot;
}

Bars liftBars(const Worth& worth, const std::string& positive) {
    Bars bars{.title = Message::tr("Lift by decile"),
              .caption = Message::tr("How many times as common “%1” is in each tenth as in all rows.").with(positive),
              .labelTitle = Message::tr("Decile"),
              .series = {{Message::tr("Lift")}},
              .low = {Message::tr("Low")},
              .high = {Message::tr("High")},
              .whiskerName = Message::tr("95% interval")};
    for (const Decile& decile : worth.deciles) {
        bars.labels.push_back(Message::verbatim(std::to_string(bars.labels.size() + 1)));
        bars.series.front().values.push_back(toTwoDecimals(decile.lift.value));
        bars.low.values.push_back(toTwoDecimals(decile.lift.low));
        bars.high.values.push_back(toTwoDecimals(decile.lift.high));
    }
    return bars;
}

Plot profitPlot(const Worth& worth) {
    return {.title = Message::tr("Expected profit"),
            .caption = Message::tr("What is saved for every %1 rows, compared with acting on none.").with(rowsOfProfit),
            .x = shareActedOnAxis(),
            .y = {Message::tr("Profit")},
            .series = targetingSeries(worth, &Targeting::profitOverNone, 1),
            .levels = {{Message::tr("Act on none"), 0},
                       {Message::tr("Act on all"), worth.curve.back().profitOverNone.value, 2}}};
}

} // namespace tabscope::plots
