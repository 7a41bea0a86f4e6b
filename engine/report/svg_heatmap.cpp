#include "engine/report/figures.h"
#include "engine/report/svg.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabscope {
namespace {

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

Html heatCell(double x, double y, double width, double height, const std::string& colour) {
    return element("rect", {}, {{"x", x}, {"y", y}, {"width", width}, {"height", height}, {"fill", colour}});
}

} // namespace

Html cellsHeatmap(const plots::Cells& cells, Translate say) {
    constexpr double left = 180;
    constexpr double mapWidth = 720;
    constexpr double stripHeight = 18;
    constexpr int legendCells = 40;
    constexpr double legendCellWidth = 5;
    double highest = 0;
    for (const std::vector<double>& values : cells.values) {
        highest = std::max(highest, std::ranges::max(values));
    }
    Html content;
    double y = 0;
    for (std::size_t line = 0; line < cells.values.size(); ++line, y += stripHeight) {
        const std::string name = say(cells.rowLabels[line]);
        const double cellWidth = mapWidth / static_cast<double>(cells.values[line].size());
        Html strip = element("title", name) + svg::label(svg::shortened(name), left - 8, y + 13, "end");
        for (int place = 0; const double value : cells.values[line]) {
            strip +=
                heatCell(left + place++ * cellWidth, y, cellWidth + 0.2, stripHeight - 1, colourAt(value / highest));
        }
        content += element("g", strip);
    }
    y += 12;
    for (int index = 0; index < legendCells; ++index) {
        content += heatCell(left + index * legendCellWidth, y, legendCellWidth + 0.2, 10,
                            colourAt(index / (legendCells - 1.0)));
    }
    content += svg::label("0", left - 8, y + 9, "end") +
               svg::label(roundedText(highest, 2), left + legendCells * legendCellWidth + 8, y + 9, "start");
    const Html crisp = element("g", content, {{"shape-rendering", "crispEdges"}});
    return element("figure", svg::picture(crisp, left + mapWidth, y + 14, say(cells.title)));
}

} // namespace tabscope
