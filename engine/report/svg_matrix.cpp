#include "engine/core/number_text.h"
#include "engine/report/figures.h"
#include "engine/report/svg.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr double matrixCellSide = 28;
constexpr double matrixLetterWidth = 7;

/// Blue on the diagonal and orange off it, the deeper the more of its row it holds. An empty cell is a faint grey.
Html matrixCell(const plots::Cells& cells, int row, int column, double margin) {
    const double count = cells.values[row][column];
    const double x = margin + column * matrixCellSide;
    const double y = margin + row * matrixCellSide;
    const char* hue = row == column ? "#0072b2" : "#d55e00";
    Html square = element("rect", {},
                          {{"x", x + 1},
                           {"y", y + 1},
                           {"width", matrixCellSide - 2},
                           {"height", matrixCellSide - 2},
                           {"fill", count > 0 ? hue : "#808890"},
                           {"fill-opacity", count > 0 ? 0.1 + 0.3 * cells.rowShare(row, column) : 0.1}});
    if (count == 0) {
        return square;
    }
    const std::string text = roundedText(count, count == std::round(count) ? 1 : 2);
    const double fit = std::min(1.0, (matrixCellSide - 2) / (matrixLetterWidth * static_cast<double>(text.size())));
    const std::string place = "translate(" + exactText(x + matrixCellSide / 2) + ' ' +
                              exactText(y + matrixCellSide / 2) + ") scale(" + fixedText(fit, 2) + ')';
    return square + element("g", svg::label(text, 0, 4, "middle"), {{"transform", place}});
}

} // namespace

Html cellsMatrix(const plots::Cells& cells, Translate say) {
    constexpr double pageWidth = 900;
    const int size = static_cast<int>(cells.values.size());
    std::vector<std::string> names(size);
    std::ranges::transform(cells.rowLabels, names.begin(),
                           [&](const Message& label) { return svg::shortened(say(label)); });
    const auto longest = static_cast<double>(std::ranges::max(names, {}, &std::string::size).size());
    const double margin = std::min(180.0, 16 + (matrixLetterWidth + 1) * longest);
    Html content;
    for (int line = 0; line < size; ++line) {
        const double middle = margin + (line + 0.5) * matrixCellSide + 4;
        content += svg::label(names[line], margin - 6, middle, "end") +
                   element("g", svg::label(names[line], 6 - margin, middle, "start"), {{"transform", "rotate(-90)"}});
        for (int column = 0; column < size; ++column) {
            content += matrixCell(cells, line, column, margin);
        }
    }
    const double side = margin + size * matrixCellSide;
    return element("figure", element("figcaption", say(cells.title) + element("small", say(cells.caption))) +
                                 svg::picture(content, std::max(side, pageWidth), side, say(cells.title)));
}

} // namespace tabscope
