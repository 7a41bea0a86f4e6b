#include "engine/plots/regression_plots.h"

#include "engine/explain/subject.h"
#include "engine/plots/row_groups.h"
#include "engine/scoring/validation_summary.h"

#include <algorithm>
#include <cmath>

namespace tabscope::plots {
namespace {

/// One row, or the means over a group of rows with similar predictions.
struct Outcome {
    double predicted = 0;
    double actual = 0;
    double spread = 0; ///< The standard deviation of a group's residuals.
    int row = 0;       ///< A single row's place in its table.

    double residual() const { return actual - predicted; }
};

/// A random sample, and the largest errors, which are the points that one wants to look into.
Rows rowsToDraw(const ScoredRows& scored) {
    constexpr int mostSampled = 1500;
    constexpr int largestErrors = 10;
    Rows all = allRows(scored.size());
    Rows drawn = sampleRows(all, mostSampled);
    const auto worstEnd = all.begin() + std::min(largestErrors, scored.size());
    std::ranges::partial_sort(all, worstEnd, std::greater(),
                              [&](int index) { return std::abs(scored.actual[index] - scored.predicted(index, 0)); });
    drawn.insert(drawn.end(), all.begin(), worstEnd);
    std::ranges::sort(drawn);
    drawn.erase(std::ranges::unique(drawn).begin(), drawn.end());
    return drawn;
}

std::vector<Outcome> sampledOutcomes(const ScoredRows& scored) {
    std::vector<Outcome> outcomes;
    for (const int index : rowsToDraw(scored)) {
        outcomes.push_back({scored.predicted(index, 0), scored.actual[index], 0, scored.rows[index]});
    }
    return outcomes;
}

/// The means ignore row weights: one heavy row would otherwise make a group's mean its own value.
std::vector<Outcome> groupedOutcomes(const ScoredRows& scored) {
    constexpr int mostGroups = 20;
    const Eigen::ArrayXd predicted = scored.predicted.col(0);
    const Eigen::Map<const Eigen::ArrayXd> actual(scored.actual.data(), scored.size());
    std::vector<Outcome> outcomes;
    for (const Rows& group : groupByValue({predicted.data(), scored.rows.size()}, mostGroups)) {
        const Eigen::ArrayXd residuals = actual(group) - predicted(group);
        const double spread = std::sqrt((residuals - residuals.mean()).square().mean());
        outcomes.push_back({predicted(group).mean(), actual(group).mean(), spread});
    }
    return outcomes;
}

std::vector<Outcome> outcomesOf(const ScoredRows& scored, Detail detail) {
    return detail == Detail::Groups ? groupedOutcomes(scored) : sampledOutcomes(scored);
}

/// An empty series with the name and the look that suit these outcomes.
Series outcomeSeries(const ScoredRows& scored, Detail detail, std::span<const Outcome> outcomes) {
    if (detail == Detail::Groups) {
        return {.name = Message::tr("Group mean"), .stroke = Stroke::Markers};
    }
    const std::size_t shown = outcomes.size();
    Rows rows(shown);
    std::ranges::transform(outcomes, rows.begin(), &Outcome::row);
    return {.name = shown < scored.rows.size() ? Message::tr("A sample of %1 rows").with(shown) : Message::tr("Rows"),
            .stroke = Stroke::Dots,
            .opacity = shown > 300 ? 0.35 : 0.7,
            .rows = rows};
}

} // namespace

Plot fitPlot(const ScoredRows& scored, Detail detail) {
    const std::vector<Outcome> outcomes = outcomesOf(scored, detail);
    Series dots = outcomeSeries(scored, detail, outcomes);
    for (const Outcome& outcome : outcomes) {
        dots.points.push_back({outcome.actual, outcome.predicted});
    }
    Series perfect{.name = Message::tr("Perfect"), .stroke = Stroke::Dashes, .colour = neutralColour};
    if (!outcomes.empty()) {
        const auto [low, high] = std::ranges::minmax(outcomes, {}, &Outcome::actual);
        perfect.points = {{low.actual, low.actual}, {high.actual, high.actual}};
    }
    return {.title = Message::tr("Predicted against actual"),
            .caption = detail == Detail::Groups ? Message::tr("Each point is a group of rows with similar predictions.")
                                                : Message::tr("The closer to the line, the better."),
            .x = {Message::tr("Actual")},
            .y = {Message::tr("Predicted")},
            .series = {dots, perfect}};
}

Plot residualPlot(const ScoredRows& scored, Detail detail) {
    const std::vector<Outcome> outcomes = outcomesOf(scored, detail);
    Series dots = outcomeSeries(scored, detail, outcomes);
    Series above{.name = Message::tr("± 1 standard deviation"), .stroke = Stroke::ThinLine, .colour = 1};
    Series below = above;
    for (const Outcome& outcome : outcomes) {
        dots.points.push_back({outcome.predicted, outcome.residual()});
        above.points.push_back({outcome.predicted, outcome.residual() + outcome.spread});
        below.points.push_back({outcome.predicted, outcome.residual() - outcome.spread});
    }
    return {.title = Message::tr("Residuals"),
            .caption = Message::tr("The model's errors. A trend here is a pattern that the model has not learned."),
            .x = {Message::tr("Predicted")},
            .y = {Message::tr("Actual minus predicted")},
            .series = detail == Detail::Groups ? std::vector{dots, above, below} : std::vector{dots},
            .levels = {{Message::tr("Perfect"), 0}}};
}

Plot errorRangePlot(const ValidationSummary& summary) {
    Series upper{.name = Message::tr("Upper end")};
    Series lower{.name = Message::tr("Lower end"), .colour = 1};
    for (const auto& [level, interval] : summary.intervals) {
        // The widest ranges end at the errors of a few unusual rows.
        if ((1 - level) / 2 * summary.rows >= fewestRowsInGroup) {
            upper.points.push_back({100 * level, interval.above});
            lower.points.push_back({100 * level, interval.below});
        }
    }
    return {.title = Message::tr("Size of the errors"),
            .caption = Message::tr("The range of errors that contains a given share of the rows."),
            .x = {Message::tr("Share of the rows (%)"), 0, 100},
            .y = {Message::tr("Actual minus predicted")},
            .series = {upper, lower}};
}

} // namespace tabscope::plots
