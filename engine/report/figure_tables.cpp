#include "engine/core/number_text.h"
#include "engine/report/figures.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace tabscope {
namespace {

std::string barValueText(double value, plots::NumberStyle style) {
    if (std::isnan(value)) {
        return "–";
    }
    if (style == plots::NumberStyle::Number) {
        return roundedText(value);
    }
    return fixedText(100 * value, style == plots::NumberStyle::Percent ? 1 : 0) + '%';
}

/// `length` is from 0 to 1.
Html barOf(const plots::BarSeries& series, double length, bool isPaired) {
    const std::string paired = series.colour == plots::neutralColour ? "bar paired grey" : "bar paired";
    return element("div", {},
                   {{"class", isPaired ? paired : "bar"}, {"style", "width:" + fixedText(100 * length, 1) + '%'}});
}

} // namespace

Html barsTable(const plots::Bars& bars, Translate say) {
    const std::vector<plots::BarSeries> all = bars.allSeries();
    if (all.empty()) {
        return {};
    }
    std::vector<Html> headings{say(bars.labelTitle)};
    for (const plots::BarSeries& series : all) {
        headings.emplace_back(say(series.name));
    }
    headings.emplace_back();
    const bool isPaired = bars.style == plots::BarStyle::Paired;
    const auto drawn = std::span(all).first(isPaired ? all.size() : 1);
    double longest = 0;
    for (const plots::BarSeries& series : drawn) {
        longest = std::accumulate(series.values.begin(), series.values.end(), longest,
                                  [](double most, double value) { return std::fmax(most, value); });
    }
    std::vector<std::vector<Html>> rows;
    for (int line = 0; line < bars.lineCount(); ++line) {
        std::vector<Html>& row = rows.emplace_back(1, say(bars.labels[line]));
        for (const plots::BarSeries& series : all) {
            row.emplace_back(barValueText(series.values[line], bars.format));
        }
        Html& picture = row.emplace_back();
        for (const plots::BarSeries& series : drawn) {
            picture += barOf(series, longest > 0 ? std::fmax(0, series.values[line]) / longest : 0, isPaired);
        }
    }
    return htmlTable(headings, rows, "numbers bars");
}

Html cellsTable(const plots::Cells& cells, Translate say) {
    constexpr std::size_t mostColumns = 8;
    if (cells.columnLabels.size() > mostColumns && cells.columnLabels == cells.rowLabels) {
        return cellsMatrix(cells, say);
    }
    std::vector<Html> headings{say(cells.rowTitle)};
    for (const Message& label : cells.columnLabels) {
        headings.emplace_back(say(label));
    }
    std::vector<std::vector<Html>> rows;
    for (std::size_t line = 0; line < cells.values.size(); ++line) {
        std::vector<Html>& row = rows.emplace_back(1, say(cells.rowLabels[line]));
        for (std::size_t column = 0; column < cells.values[line].size(); ++column) {
            const double value = cells.values[line][column];
            const std::string text = roundedText(value, value == std::round(value) ? 1 : 3);
            row.push_back(line == column ? element("b", text) : text);
        }
    }
    const Html caption = element("figcaption", say(cells.title) + element("small", say(cells.caption)));
    return element("figure", caption + htmlTable(headings, rows, "numbers"));
}

} // namespace tabscope
