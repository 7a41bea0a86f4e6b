#include "engine/core/digit_groups.h"
#include "engine/core/names.h"
#include "engine/plots/years.h"
#include "engine/report/figures.h"
#include "engine/report/svg.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

using plots::Point;

bool isDrawable(double value) {
    constexpr double largest = 1e300;
    return std::abs(value) < largest;
}

/// Maps values to pixels. An end that the axis leaves open is the next round number beyond the values.
class PixelScale {
public:
    PixelScale(const plots::Axis& axis, std::vector<double> values, double firstPixel, double lastPixel)
        : firstPixel_(firstPixel), lastPixel_(lastPixel) {
        std::erase_if(values, [](double value) { return !isDrawable(value); });
        const double low = axis.low.value_or(values.empty() ? 0 : std::ranges::min(values));
        const double high = axis.high.value_or(values.empty() ? 0 : std::ranges::max(values));
        const double span =
            high > low ? std::max({high - low, std::abs(low) * 1e-9, 1e-300}) : std::max(std::abs(low), 1.0);
        step_ = roundStep(span / 6);
        low_ = axis.low ? low : std::floor(low / step_ + 1e-9) * step_;
        high_ = axis.high ? low + span : std::ceil((low + span) / step_ - 1e-9) * step_;
    }

    double low() const { return low_; }
    double high() const { return high_; }
    bool holds(double value) const { return value >= low_ - step_ * 1e-6 && value <= high_ + step_ * 1e-6; }
    double pixel(double value) const { return std::lerp(firstPixel_, lastPixel_, (value - low_) / (high_ - low_)); }

    std::vector<double> ticks() const {
        const double first = std::ceil(low_ / step_ - 1e-6);
        std::vector<double> values;
        for (int index = 0; holds((first + index) * step_); ++index) {
            values.push_back((first + index) * step_ + 0.0); // Adding zero turns -0 into 0.
        }
        return values;
    }

    std::string tickText(double value) const {
        if (step_ < 1e-5 || std::abs(value) >= 1e9) {
            return Message("%1", {}).with(value).text();
        }
        const std::string digits =
            fixedText(value, std::max(0, static_cast<int>(std::ceil(-std::log10(step_) - 1e-9))));
        return plots::mayBeYears(low_, high_) ? digits : withCommas(digits);
    }

private:
    /// 2, 5 or 10 times a power of ten.
    static double roundStep(double rough) {
        const double power = std::pow(10, std::floor(std::log10(rough)));
        if (rough > 5 * power) {
            return 10 * power;
        }
        return rough > 2 * power ? 5 * power : 2 * power;
    }

    double firstPixel_;
    double lastPixel_;
    double step_ = 1;
    double low_ = 0;
    double high_ = 1;
};

std::vector<double> coordinates(const plots::Plot& plot, double Point::* coordinate) {
    std::vector<double> values;
    for (const plots::Series& series : plot.series) {
        for (const Point& point : series.points) {
            values.push_back(point.*coordinate);
        }
    }
    if (coordinate == &Point::y) {
        std::ranges::transform(plot.levels, std::back_inserter(values), &plots::Level::y);
    }
    return values;
}

/// The attributes give the look on paper. The page's style sheet recolours the classes for a dark screen.
Html strokedPath(const plots::Series& series, const std::string& path) {
    constexpr Names<plots::Stroke, 5> strokes{{"line", "thin", "dashes", "dots", "markers"}};
    constexpr std::array widths{1.8, 1.0, 1.2, 5.0, 8.0};
    constexpr std::array palette{"#0072b2", "#d55e00", "#009e73", "#cc79a7"};
    const bool isGrey = series.colour == plots::neutralColour;
    const std::size_t colour = series.colour % palette.size();
    return element("path", {},
                   {{"class", strokes[series.stroke] + (isGrey ? " grey" : " colour" + std::to_string(colour))},
                    {"d", path},
                    {"fill", "none"},
                    {"stroke", isGrey ? svg::softInk : palette[colour]},
                    {"stroke-width", widths.at(static_cast<std::size_t>(series.stroke))},
                    {"stroke-opacity", series.stroke == plots::Stroke::Dots ? 0.6 : 1},
                    {"stroke-dasharray", series.stroke == plots::Stroke::Dashes ? "6 4" : "none"},
                    {"stroke-linecap", series.isJoined() ? "butt" : "round"},
                    {"stroke-linejoin", "round"}});
}

Html gridLine(Point from, Point to) {
    return element(
        "line", {},
        {{"class", "grid"}, {"stroke", "#d9dee5"}, {"x1", from.x}, {"y1", from.y}, {"x2", to.x}, {"y2", to.y}});
}

/// A line is broken where it leaves the axes. A dot is a line of no length with round ends.
Html trace(const plots::Series& series, const PixelScale& across, const PixelScale& up) {
    const auto tenths = [](double pixel) { return exactText(std::round(pixel * 10) / 10); };
    std::string path;
    bool continues = false;
    for (const Point& point : series.points) {
        const bool isInside = across.holds(point.x) && up.holds(point.y);
        if (isInside) {
            path.append(continues ? "L" : "M").append(tenths(across.pixel(point.x))).append(" ");
            path.append(tenths(up.pixel(point.y))).append(series.isJoined() ? "" : "h0");
        }
        continues = isInside && series.isJoined();
    }
    return strokedPath(series, path);
}

Html legendOf(const plots::Plot& plot, Translate say) {
    Html entries;
    for (const plots::Series& series : plot.legend()) {
        const Html sample = strokedPath(series, series.isJoined() ? "M0 5h20" : "M10 5h0");
        entries += element("span", element("svg", sample, {{"viewBox", "0 0 20 10"}}) + say(series.name)) + " ";
    }
    return element("div", entries, {{"class", "legend"}});
}

} // namespace

Html plotFigure(const plots::Plot& plot, Translate say) {
    constexpr double width = 440;
    constexpr double height = 300;
    constexpr double left = 78;
    constexpr double right = width - 30;
    constexpr double top = 10;
    constexpr double bottom = height - 42;
    const PixelScale across(plot.x, coordinates(plot, &Point::x), left, right);
    const PixelScale up(plot.y, coordinates(plot, &Point::y), bottom, top);
    Html content;
    for (const double tick : across.ticks()) {
        const double x = across.pixel(tick);
        content += gridLine({x, top}, {x, bottom}) + svg::label(across.tickText(tick), x, bottom + 17, "middle");
    }
    for (const double tick : up.ticks()) {
        const double y = up.pixel(tick);
        content += gridLine({left, y}, {right, y}) + svg::label(up.tickText(tick), left - 6, y + 4, "end");
    }
    content += svg::label(say(plot.x.title), (left + right) / 2, height - 5, "middle");
    content +=
        element("g", svg::label(say(plot.y.title), -(top + bottom) / 2, 12, "middle"), {{"transform", "rotate(-90)"}});
    for (const auto& [name, y, colour] : plot.levels) {
        content += trace({name, {{across.low(), y}, {across.high(), y}}, plots::Stroke::Dashes, colour}, across, up);
    }
    for (const plots::Series& series : plot.series) {
        content += trace(series, across, up);
    }
    return element("figure", element("figcaption", say(plot.title) + element("small", say(plot.caption))) +
                                 svg::picture(content, width, height, say(plot.title)) + legendOf(plot, say));
}

} // namespace tabscope
