#include "engine/report/svg_charts.h"

#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/core/number_text.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr Names<SvgStroke, 5> strokeClasses{{"first", "second", "guide", "dotted", "dots"}};

Html label(const std::string& text, double x, double y, const char* anchor) {
    return element("text", text, {{"x", x}, {"y", y}, {"text-anchor", anchor}});
}

Html line(const char* styleClass, PlotPoint from, PlotPoint to) {
    return element("line", {}, {{"class", styleClass}, {"x1", from.x}, {"y1", from.y}, {"x2", to.x}, {"y2", to.y}});
}

Html picture(const Html& content, double width, double height, const std::string& title) {
    return element(
        "svg", content,
        {{"viewBox", "0 0 " + exactText(width) + ' ' + exactText(height)}, {"role", "img"}, {"aria-label", title}});
}

bool isDrawable(PlotPoint point) {
    constexpr double largest = 1e300;
    return std::abs(point.x) < largest && std::abs(point.y) < largest;
}

/// Spans the values from one round number to another.
class Axis {
public:
    Axis(const SvgChart& chart, double PlotPoint::* value, double firstPixel, double lastPixel)
        : firstPixel_(firstPixel), lastPixel_(lastPixel) {
        double low = std::numeric_limits<double>::max();
        double high = -low;
        for (const SvgSeries& series : chart.series) {
            for (const PlotPoint& point : series.points) {
                low = isDrawable(point) ? std::min(low, point.*value) : low;
                high = isDrawable(point) ? std::max(high, point.*value) : high;
            }
        }
        low = low > high ? 0 : low;
        const double span =
            high > low ? std::max({high - low, std::abs(low) * 1e-9, 1e-300}) : std::max(std::abs(low), 1.0);
        const double rough = span / 6;
        const double power = std::pow(10, std::floor(std::log10(rough)));
        step_ = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
        first_ = std::floor(low / step_ + 1e-9);
        steps_ = std::max(1, static_cast<int>(std::ceil((low + span) / step_ - first_ - 1e-9)));
    }

    double pixel(double value) const {
        return firstPixel_ + (value / step_ - first_) / steps_ * (lastPixel_ - firstPixel_);
    }
    int steps() const { return steps_; }
    double tick(int index) const { return (first_ + index) * step_ + 0.0; }

private:
    double firstPixel_;
    double lastPixel_;
    double step_ = 1;
    double first_ = 0; ///< In steps.
    int steps_ = 1;
};

std::string tickText(double value) {
    return Message("%1", {}).with(value).text();
}

Html trace(const SvgSeries& series, const Axis& across, const Axis& up) {
    const auto tenths = [](double pixel) { return exactText(std::round(pixel * 10) / 10); };
    std::string path;
    for (const PlotPoint& point : series.points) {
        if (isDrawable(point)) {
            const bool dots = series.stroke == SvgStroke::Dots;
            path.append(dots || path.empty() ? "M" : "L").append(tenths(across.pixel(point.x))).append(" ");
            path.append(tenths(up.pixel(point.y))).append(dots ? "h0" : "");
        }
    }
    return element("path", {}, {{"class", strokeClasses[series.stroke]}, {"d", path}});
}

Html legend(const SvgChart& chart) {
    Html entries;
    for (const SvgSeries& series : chart.series) {
        if (!series.name.empty()) {
            const Html sample = line(strokeClasses[series.stroke].c_str(), {0, 5}, {20, 5});
            entries += element("span", element("svg", sample, {{"viewBox", "0 0 20 10"}}) + series.name) + " ";
        }
    }
    return element("small", entries.markup().empty() ? Html::raw("&nbsp;") : entries);
}

/// Viridis, from five of its colours.
std::string colourAt(double share) {
    constexpr std::array<std::array<double, 3>, 5> stops{
        {{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}};
    const double place = std::fmin(std::fmax(share, 0), 0.9999) * (stops.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    std::string colour = "#";
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const long level = std::lround(std::lerp(stops[below][channel], stops[below + 1][channel], place - below));
        colour += {"0123456789abcdef"[level / 16], "0123456789abcdef"[level % 16]};
    }
    return colour;
}

Html cell(double x, double y, double width, double height, const std::string& colour) {
    return element("rect", {}, {{"x", x}, {"y", y}, {"width", width}, {"height", height}, {"fill", colour}});
}

/// Cut between characters, counting those of three or more bytes as wide.
std::string shortened(const std::string& name) {
    constexpr int mostCells = 24;
    int cells = 0;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const auto byte = static_cast<unsigned char>(name[at]);
        cells += byte >= 0xE0 ? 2 : (byte & 0xC0U) == 0x80 ? 0 : 1;
        if (cells > mostCells) {
            return name.substr(0, at) + "…";
        }
    }
    return name;
}

} // namespace

Html chartFigure(const SvgChart& chart) {
    constexpr double width = 440;
    constexpr double height = 300;
    constexpr double left = 70;
    constexpr double right = width - 24;
    constexpr double top = 10;
    constexpr double bottom = height - 42;
    const Axis across(chart, &PlotPoint::x, left, right);
    const Axis up(chart, &PlotPoint::y, bottom, top);
    Html content;
    for (int index = 0; index <= across.steps(); ++index) {
        const double x = across.pixel(across.tick(index));
        content += line("grid", {x, top}, {x, bottom}) + label(tickText(across.tick(index)), x, bottom + 17, "middle");
    }
    for (int index = 0; index <= up.steps(); ++index) {
        const double y = up.pixel(up.tick(index));
        content += line("grid", {left, y}, {right, y}) + label(tickText(up.tick(index)), left - 6, y + 4, "end");
    }
    content += label(chart.across, (left + right) / 2, height - 5, "middle");
    content += element("g", label(chart.up, -(top + bottom) / 2, 12, "middle"), {{"transform", "rotate(-90)"}});
    for (const SvgSeries& series : chart.series) {
        content += trace(series, across, up);
    }
    return element("figure", element("figcaption", Html(chart.title) + legend(chart)) +
                                 picture(content, width, height, chart.title));
}

Html heatmapFigure(const std::string& title, const Matrix& values, const std::vector<std::string>& names) {
    constexpr double left = 180;
    constexpr double mapWidth = 720;
    constexpr double stripHeight = 18;
    constexpr int legendCells = 40;
    constexpr double legendCellWidth = 5;
    const double cellWidth = mapWidth / static_cast<double>(values.rows());
    const double highest = values.maxCoeff();
    Html content;
    for (int column = 0; column < values.cols(); ++column) {
        const double y = column * stripHeight;
        Html strip = element("title", names[column]) + label(shortened(names[column]), left - 8, y + 13, "end");
        for (int row = 0; row < values.rows(); ++row) {
            if (values(row, column) > 0) {
                strip += cell(left + row * cellWidth, y, cellWidth + 0.2, stripHeight - 1,
                              colourAt(values(row, column) / highest));
            }
        }
        content += element("g", strip);
    }
    const double y = static_cast<double>(values.cols()) * stripHeight + 12;
    for (int index = 0; index < legendCells; ++index) {
        content +=
            cell(left + index * legendCellWidth, y, legendCellWidth + 0.2, 10, colourAt(index / (legendCells - 1.0)));
    }
    content += label("0", left - 8, y + 9, "end") +
               label(roundedText(highest, 2), left + legendCells * legendCellWidth + 8, y + 9, "start");
    const Html crisp = element("g", content, {{"shape-rendering", "crispEdges"}});
    return element("figure", picture(crisp, left + mapWidth, y + 14, title));
}

} // namespace tabscope
