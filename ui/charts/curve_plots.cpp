#include "ui/charts/curve_plots.h"

#include "engine/learners/trained_model.h"
#include "engine/scoring/metrics.h"
#include "ui/common/text.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tabscope::ui {

namespace {

constexpr int validationColour = 0;
constexpr int trainingColour = 1;
constexpr int linearColour = 2;
constexpr std::size_t mostPoints = 400;

} // namespace

CurvePlots::CurvePlots(std::vector<Curve> curves, std::vector<BaselineMark> marks, TargetCoding target)
    : curves_(std::move(curves)), marks_(std::move(marks)), target_(std::move(target)) {}

CurvePlots::CurvePlots(const TrainedModel& model) : CurvePlots({}, model.parts().baselineMarks(), model.target()) {
    for (const Member& member : model.parts().members) {
        curves_.push_back(member.curve);
    }
}

Plot CurvePlots::loss() const {
    Plot plot = validationPlot(&CurvePoint::validationLoss, &BaselineMark::validationLoss, 1);
    const auto training =
        lines({.name = tr("Training"), .colour = trainingColour, .opacity = 0.8}, &CurvePoint::trainingLoss, 1);
    plot.series.insert(plot.series.begin(), training.begin(), training.end());

    // The first losses, and those of a member that overfits, can be so large that they would flatten the rest.
    double ceiling = 0;
    double highest = 0;
    for (const Level& level : plot.levels) {
        ceiling = std::max(ceiling, 1.3 * level.y);
    }
    for (const Series& series : plot.series) {
        for (const QPointF& point : series.points) {
            highest = std::max(highest, point.y());
        }
        ceiling = std::max(ceiling,
                           series.points.isEmpty() ? 0 : 1.15 * std::ranges::min(series.points, {}, &QPointF::y).y());
    }
    if (highest > ceiling && !plot.levels.empty()) {
        plot.y.high = ceiling;
    }
    return plot;
}

Plot CurvePlots::metric() const {
    const double scale = target_.objective->unit();
    return validationPlot(&CurvePoint::validationMetric, &BaselineMark::validationMetric, scale);
}

QString CurvePlots::metricName() const {
    return translated(metricInfo(metricNamed(target_.objective->curveMetricKey())).label);
}

QString CurvePlots::metricHelp() const {
    return translated(metricInfo(metricNamed(target_.objective->curveMetricKey())).help);
}

std::vector<Series> CurvePlots::overlay(const QString& name, int colour) const {
    return lines({.name = name, .colour = colour}, &CurvePoint::validationLoss, 1);
}

std::vector<Series> CurvePlots::lines(const Series& look, float CurvePoint::* value, double scale) const {
    std::vector<Series> all;
    for (const Curve& curve : curves_) {
        Series& line = all.emplace_back(look);
        line.stroke = curves_.size() > 1 ? Stroke::ThinLine : Stroke::Line;
        line.detail = tr("member %1").arg(all.size());
        // A stride that only ever doubles keeps a growing line from shimmering.
        const std::size_t count = curve.points.size();
        const std::size_t stride = std::bit_ceil(count / mostPoints + 1);
        for (std::size_t index = 0; index < count; ++index) {
            const CurvePoint& point = curve.points[index];
            const bool matters = index % stride == 0 || index + 1 == count || static_cast<int>(index) == curve.best;
            if (matters && std::isfinite(point.*value)) {
                line.points.emplace_back(point.epoch, point.*value * scale);
            }
        }
    }
    return all;
}

Plot CurvePlots::validationPlot(float CurvePoint::* value, float BaselineMark::* level, double scale) const {
    Plot plot{.x = epochAxis(), .series = lines({.name = tr("Validation"), .colour = validationColour}, value, scale)};
    Series best{.name = tr("Best, kept"), .stroke = Stroke::Markers, .colour = validationColour};
    for (const Curve& curve : curves_) {
        if (curve.best >= 0) {
            best.points.emplace_back(curve.points[curve.best].epoch, curve.points[curve.best].*value * scale);
        }
    }
    plot.series.push_back(std::move(best));
    for (const BaselineMark& mark : marks_) {
        plot.levels.push_back({translated(mark.baseline->name(target_.task())), mark.*level * scale,
                               mark.baseline == &linearLearner() ? linearColour : neutralColour});
    }
    return plot;
}

} // namespace tabscope::ui
