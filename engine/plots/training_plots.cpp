#include "engine/plots/training_plots.h"

#include "engine/learners/trained_model.h"
#include "engine/scoring/metrics.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tabscope::plots {
namespace {

constexpr int validationColour = 0;
constexpr int trainingColour = 1;
constexpr int linearColour = 2;
constexpr int treesColour = 3;

int colourOfBaseline(const Learner& baseline) {
    if (!baseline.readsInputs()) {
        return neutralColour;
    }
    return baseline.isSimple() ? linearColour : treesColour;
}

Axis epochAxis() {
    return {.title = Message::tr("Epoch (passes over the rows)"), .low = 0};
}

/// One line for each member, with the name and colour of `look`.
std::vector<Series> memberLines(const std::vector<Curve>& members, const Series& look, float CurvePoint::* value,
                                double scale) {
    constexpr std::size_t mostPoints = 400;
    std::vector<Series> lines;
    for (const Curve& curve : members) {
        Series& line = lines.emplace_back(look);
        line.stroke = members.size() > 1 ? Stroke::ThinLine : Stroke::Line;
        line.detail = Message::tr("member %1").with(lines.size());
        // The stride is a power of two, so a line that grows keeps its earlier points and does not flicker.
        const std::size_t count = curve.points.size();
        const std::size_t stride = std::bit_ceil(count / mostPoints + 1);
        for (std::size_t index = 0; index < count; ++index) {
            const CurvePoint& point = curve.points[index];
            const bool matters = index % stride == 0 || index + 1 == count || static_cast<int>(index) == curve.best;
            if (matters && std::isfinite(point.*value)) {
                line.points.push_back({point.epoch, point.*value * scale});
            }
        }
    }
    return lines;
}

Plot validationPlot(const TrainingCurves& curves, float CurvePoint::* value, float BaselineMark::* level,
                    double scale) {
    const Series look{.name = Message::tr("Validation"), .colour = validationColour};
    Plot plot{.x = epochAxis(), .series = memberLines(curves.members, look, value, scale)};
    Series best{.name = Message::tr("Best epoch"), .stroke = Stroke::Markers, .colour = validationColour};
    for (const Curve& curve : curves.members) {
        if (curve.best >= 0) {
            best.points.push_back({curve.points[curve.best].epoch, curve.points[curve.best].*value * scale});
        }
    }
    plot.series.push_back(std::move(best));
    for (const BaselineMark& mark : curves.baselines) {
        plot.levels.push_back(
            {mark.baseline->name(curves.target.task()), mark.*level * scale, colourOfBaseline(*mark.baseline)});
    }
    return plot;
}

/// The first losses, and those of a member that overfits, can be so large that the rest would look flat.
std::optional<double> lossCeiling(const Plot& plot) {
    double ceiling = 0;
    double highest = 0;
    for (const Level& level : plot.levels) {
        ceiling = std::max(ceiling, 1.3 * level.y);
    }
    for (const Series& series : plot.series) {
        if (!series.points.empty()) {
            const auto [least, most] = std::ranges::minmax(series.points, {}, &Point::y);
            ceiling = std::max(ceiling, 1.15 * least.y);
            highest = std::max(highest, most.y);
        }
    }
    return highest > ceiling && !plot.levels.empty() ? std::optional(ceiling) : std::nullopt;
}

} // namespace

TrainingCurves curvesOf(const TrainedModel& model) {
    TrainingCurves curves{.baselines = model.parts().baselineMarks(), .target = model.target()};
    for (const Member& member : model.parts().members) {
        curves.members.push_back(member.curve);
    }
    return curves;
}

Plot lossPlot(const TrainingCurves& curves) {
    Plot plot = validationPlot(curves, &CurvePoint::validationLoss, &BaselineMark::validationLoss, 1);
    plot.title = Message::tr("Loss");
    plot.caption = Message::tr("Each network's error. Lower is better.");
    const Series look{.name = Message::tr("Training"), .colour = trainingColour, .opacity = 0.8};
    const std::vector<Series> training = memberLines(curves.members, look, &CurvePoint::trainingLoss, 1);
    plot.series.insert(plot.series.begin(), training.begin(), training.end());
    plot.y.high = lossCeiling(plot);
    return plot;
}

Plot pretrainingLossPlot(const std::vector<Curve>& curves) {
    Plot plot = lossPlot({.members = curves});
    plot.title = Message::tr("Pretraining loss");
    plot.caption = Message::tr("The error in restoring hidden cells. Lower is better.");
    return plot;
}

Plot metricPlot(const TrainingCurves& curves) {
    const Objective& objective = *curves.target.objective;
    const MetricInfo& metric = metricInfo(metricNamed(objective.curveMetricKey()));
    Plot plot =
        validationPlot(curves, &CurvePoint::validationMetric, &BaselineMark::validationMetric, objective.unit());
    plot.title = metric.label;
    plot.caption = metric.help;
    return plot;
}

Plot comparedLossPlot(const std::vector<NamedCurves>& runs) {
    Plot plot{.title = Message::tr("Validation loss"),
              .caption = Message::tr("One line for each network of each run. Lower is better."),
              .x = epochAxis()};
    for (const NamedCurves& run : runs) {
        const Series look{.name = Message::verbatim(run.name), .colour = run.colour};
        const std::vector<Series> lines = memberLines(run.members, look, &CurvePoint::validationLoss, 1);
        plot.series.insert(plot.series.end(), lines.begin(), lines.end());
    }
    return plot;
}

Plot trialsPlot(const std::vector<TrialResult>& trials) {
    constexpr double highestShownError = 1.5; // Trials that are far worse would make the others look flat.
    Series finished{.name = Message::tr("Finished"), .stroke = Stroke::Markers};
    Series unfinished{
        .name = Message::tr("Dropped early or running"), .stroke = Stroke::Markers, .colour = neutralColour};
    Series best{.name = Message::tr("Best so far"), .colour = 2};
    Plot plot{.title = Message::tr("Trials"),
              .caption = Message::tr("Each trial's validation error divided by the first trial's. Below 1 is better."),
              .x = {Message::tr("Trial"), 0, std::max(20.0, trials.size() + 1.0)},
              .levels = {{Message::tr("First trial"), 1}}};
    for (double number = 0; const auto& [error, isFinished] : trials) {
        ++number;
        if (error) {
            (isFinished ? finished : unfinished).points.push_back({number, *error});
            plot.y.high = *error > highestShownError ? highestShownError : plot.y.high;
        }
        if (!best.points.empty()) {
            best.points.push_back({number, best.points.back().y});
        }
        if (isFinished && (best.points.empty() || *error < best.points.back().y)) {
            best.points.push_back({number, *error});
        }
    }
    plot.series = {best, unfinished, finished};
    return plot;
}

} // namespace tabscope::plots
