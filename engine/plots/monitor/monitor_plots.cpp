#include "engine/plots/monitor/monitor_plots.h"

#include "engine/explain/importance.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope::plots {
namespace {

using Bin = DriftBins::Bin;

/// The levels whose share has moved most, in their own order, and then one bin for all the others.
std::vector<Bin> mostMovedLevels(const DriftBins& counts) {
    constexpr std::size_t mostLines = 12;
    std::vector<Bin> bins = counts.bins;
    std::ranges::rotate(bins, bins.begin() + 1); // The levels that were not learned go last.
    if (bins.size() <= mostLines) {
        return bins;
    }
    Eigen::VectorXd moved(bins.size());
    for (int index = 0; index < moved.size(); ++index) {
        const BinRows rows = bins[index].rows;
        moved[index] = std::abs(rows.now / counts.all.now - rows.trained / counts.all.trained);
    }
    std::vector<int> places = largestFirst(moved);
    places.resize(mostLines - 1);
    std::ranges::sort(places);
    std::vector<Bin> shown;
    BinRows rest = counts.filled;
    for (const int place : places) {
        shown.push_back(bins[place]);
        rest = {rest.trained - bins[place].rows.trained, rest.now - bins[place].rows.now};
    }
    shown.push_back({Message::tr("%1 other levels").with(bins.size() - places.size()), rest});
    return shown;
}

} // namespace

Bars driftBars(const ColumnDrift& column) {
    const DriftBins& counts = column.counts;
    std::vector<Bin> bins = counts.kind == DriftBins::Kind::Levels ? mostMovedLevels(counts) : counts.bins;
    bins.push_back({Message::tr("Missing"), counts.missing()});
    std::erase_if(bins, [](const Bin& bin) { return bin.rows.trained <= 0 && bin.rows.now <= 0; });
    Bars bars{.title = Message::tr("“%1”, in training and now").with(column.name),
              .caption = column.hasDrifted ? column.sentence : Message::tr("No clear change since training."),
              .labelTitle = Message::verbatim(column.name),
              .style = BarStyle::Paired,
              .series = {{.name = Message::tr("This table")},
                         {.name = Message::tr("Training rows"), .colour = neutralColour}},
              .format = NumberStyle::WholePercent};
    for (const Bin& bin : bins) {
        bars.labels.push_back(bin.label);
        bars.series[0].values.push_back(bin.rows.now / std::max(counts.all.now, 1.0));
        bars.series[1].values.push_back(bin.rows.trained / std::max(counts.all.trained, 1.0));
    }
    return bars;
}

Plot scoreHistoryPlot(const ScoreHistory& history) {
    const Message& label = metricInfo(history.metric).label;
    Series errors{.name = label};
    Series held{.stroke = Stroke::Markers};
    Series worse{.name = Message::tr("Clearly worse"), .stroke = Stroke::Markers, .colour = 1};
    Plot plot{.title = Message::tr("Scores over time"),
              .caption = Message::tr("Lower is better. The vertical lines are 95% intervals."),
              .x = {.title = history.axisTitle},
              .y = {.title = label},
              .levels = {{Message::tr("Validation"), history.validationError}}};
    for (const PeriodScores& period : history.periods) {
        const auto x = static_cast<double>(period.place);
        errors.points.push_back({x, period.error});
        (period.isWorse ? worse : held).points.push_back({x, period.error});
        plot.series.push_back({.points = {{x, period.low}, {x, period.high}}, .stroke = Stroke::ThinLine});
    }
    plot.series.push_back(std::move(errors));
    plot.series.push_back(std::move(held));
    if (!worse.points.empty()) {
        plot.series.push_back(std::move(worse));
    }
    return plot;
}

Bars comparedRelianceBars(std::span<const NamedReliance> models) {
    std::map<std::string, std::vector<double>> sharesByColumn;
    for (std::size_t model = 0; model < models.size(); ++model) {
        for (int column = 0; const std::string& name : models[model].columns) {
            sharesByColumn.try_emplace(name, models.size()).first->second[model] = models[model].shares[column++];
        }
    }
    std::vector<std::pair<std::string, std::vector<double>>> lines(sharesByColumn.begin(), sharesByColumn.end());
    std::ranges::stable_sort(lines, std::greater(), [](const auto& line) { return std::ranges::max(line.second); });

    Bars bars{.title = Message::tr("What each model relies on"),
              .caption = Message::tr("Each column's share of how far the predictions move when columns are shuffled."),
              .labelTitle = Message::tr("Column"),
              .style = BarStyle::Paired,
              .format = NumberStyle::WholePercent};
    for (const NamedReliance& model : models) {
        bars.series.push_back({.name = Message::verbatim(model.model), .colour = model.colour});
    }
    for (const auto& [name, shares] : lines) {
        bars.labels.push_back(Message::verbatim(name));
        for (std::size_t model = 0; model < models.size(); ++model) {
            bars.series[model].values.push_back(shares[model]);
        }
    }
    return bars;
}

} // namespace tabscope::plots
