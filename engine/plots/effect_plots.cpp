#include "engine/plots/effect_plots.h"

#include "engine/explain/column_plot.h"
#include "engine/explain/contributions.h"
#include "engine/explain/importance.h"
#include "engine/objectives/target_coding.h"
#include "engine/plots/in_order.h"

#include <cmath>
#include <numeric>

namespace tabscope::plots {
namespace {

Message cellLabel(const std::string& text) {
    return text.empty() ? Message::tr("(missing)") : Message::verbatim(text);
}

/// Dates are drawn as years.
std::vector<Point> pointsAlong(const ColumnPlot& plot, const auto& heights) {
    constexpr double secondsInYear = 365.2425 * 24 * 3600;
    constexpr double firstYear = 1970;
    std::vector<Point> points;
    points.reserve(plot.x.size());
    for (int index = 0; index < std::ssize(plot.x); ++index) {
        const double x = plot.x[index];
        points.push_back({plot.type == ColumnType::Date ? firstYear + x / secondsInYear : x, heights[index]});
    }
    return points;
}

/// Each level's mean, highest first.
Bars levelBars(const Message& title, const ColumnPlot& plot, const Message& quantity, NumberStyle format) {
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(std::ssize(plot.levels));
    Eigen::VectorXd counts = sums;
    for (std::size_t index = 0; index < plot.x.size(); ++index) {
        const auto level = static_cast<int>(plot.x[index]);
        sums[level] += plot.y[index];
        ++counts[level];
    }
    const Eigen::VectorXd means = sums.cwiseQuotient(counts);
    const std::vector<int> order = largestFirst(means);
    Bars bars{.title = title,
              .labelTitle = Message::tr("Value"),
              .series = {{quantity, inOrder(means, order)}},
              .format = format};
    for (const int level : order) {
        bars.labels.push_back(cellLabel(plot.levels[level]));
    }
    if (plot.levelsLeftOut > 0) {
        bars.caption = Message::tr("The %1 most common of %2 values.")
                           .with(plot.levels.size(), plot.levels.size() + plot.levelsLeftOut);
    }
    return bars;
}

} // namespace

Message outputName(const TargetCoding& target, int explainedClass) {
    return target.classCount() > 0 ? Message::tr("Probability of %1").with(target.classes[explainedClass])
                                   : Message::verbatim(target.name);
}

NumberStyle outputFormat(const TargetCoding& target) {
    return target.classCount() > 0 ? NumberStyle::Percent : NumberStyle::Number;
}

Bars contributionBars(const std::vector<std::string>& names, const std::vector<std::string>& cells,
                      const RowContributions& contributions, const TargetCoding& target, int explainedClass) {
    const std::vector<int> order = largestFirst(contributions.values.cwiseAbs());
    Bars bars{.title = Message::tr("Contributions"),
              .caption = target.classCount() > 0
                             ? Message::tr("What moved the probability of %1:").with(target.classes[explainedClass])
                             : Message::tr("What moved the prediction:"),
              .labelTitle = Message::tr("Column"),
              .style = BarStyle::Waterfall,
              .series = {{Message::tr("Contribution"), inOrder(contributions.values, order)}},
              .format = outputFormat(target),
              .base = contributions.base,
              .baseName = Message::tr("Average"),
              .endName = Message::tr("This row")};
    for (const int column : order) {
        bars.labels.push_back(Message("%1 = %2", {}).with(names[column], cellLabel(cells[column])));
    }
    return bars;
}

Bars withMinorLinesSummed(Bars waterfall, int room) {
    const int lines = waterfall.lineCount();
    if (lines == 0) {
        return waterfall;
    }
    std::vector<double>& values = waterfall.series.front().values;
    const auto sumFrom = [&](int line) { return std::accumulate(values.begin() + line, values.end(), 0.0); };
    int kept = std::max(1, room - 1);
    while (kept < lines - 1 && std::abs(sumFrom(kept)) > std::abs(values.front()) / 2) {
        ++kept;
    }
    if (kept >= lines - 1) {
        return waterfall;
    }
    values[kept] = sumFrom(kept);
    waterfall.labels[kept] = Message::tr("%1 other columns").with(lines - kept);
    return waterfall.top(kept + 1);
}

PlotOrBars againstValue(const Message& title, const ColumnPlot& rows, const Axis& y) {
    if (!rows.levels.empty()) {
        return levelBars(title, rows, y.title, NumberStyle::Percent);
    }
    const Series dots{.name = y.title, .points = pointsAlong(rows, rows.y), .stroke = Stroke::Dots, .opacity = 0.35};
    return Plot{.title = title, .y = y, .series = {dots}};
}

PlotOrBars maskAgainstValue(const std::string& column, const ColumnPlot& masks, bool isAttention) {
    const Message quantity = isAttention ? Message::tr("Attention") : Message::tr("Column effect");
    return againstValue(Message::tr("%1 by %2").with(quantity, column), masks, {.title = quantity, .low = 0});
}

PlotOrBars dependencePlot(const std::string& column, const ColumnPlot& mean, const Eigen::MatrixXd& curves,
                          const TargetCoding& target, int explainedClass) {
    const Message output = outputName(target, explainedClass);
    const Message title = Message::tr("%1 as %2 varies").with(output, column);
    if (!mean.levels.empty()) {
        Bars bars = levelBars(title, mean, output, outputFormat(target));
        bars.style = BarStyle::Diverging;
        bars.base = std::accumulate(mean.y.begin(), mean.y.end(), 0.0) / static_cast<double>(mean.y.size());
        return bars;
    }
    Plot plot{.title = title};
    for (int curve = 0; curve < curves.cols(); ++curve) {
        plot.series.push_back({Message::tr("Single rows"), pointsAlong(mean, curves.col(curve)), Stroke::ThinLine,
                               neutralColour, 0.4, Message::verbatim(std::to_string(curve + 1))});
    }
    plot.series.push_back({.name = Message::tr("Mean"), .points = pointsAlong(mean, mean.y)});
    return plot;
}

} // namespace tabscope::plots
