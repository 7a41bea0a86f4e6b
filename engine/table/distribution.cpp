#include "engine/table/distribution.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr int mostBars = 24;
constexpr int countedRows = 50'000;

Distribution ofLevels(const Column& column) {
    std::vector<int> levels = allRows(column.levelCount());
    const auto shown = levels.begin() + std::min(mostBars, column.levelCount());
    std::ranges::partial_sort(levels, shown, {}, [&](int level) { return std::pair(-column.levelRows(level), level); });
    Distribution distribution;
    const double filled = column.rows() - column.summary().gaps;
    for (auto level = levels.begin(); level != shown; ++level) {
        distribution.bars.push_back({.share = column.levelRows(*level) / filled, .level = *level});
    }
    return distribution;
}

Distribution ofNumbers(const Column& column) {
    const ColumnSummary& summary = column.summary();
    const long double range = static_cast<long double>(summary.max) - summary.min;
    // Bars of whole numbers hold equally many of them, or the picture would be a comb.
    const bool whole = summary.wholeNumbers || range == 0;
    const long double width = whole ? std::ceil((range + 1) / mostBars) : range / mostBars;
    const int count = whole ? std::min(mostBars, static_cast<int>(range / width) + 1) : mostBars;

    Distribution distribution;
    for (int bar = 0; bar < count; ++bar) {
        const long double low = summary.min + bar * width;
        const long double high = std::min<long double>(low + width - (whole ? 1 : 0), summary.max);
        distribution.bars.push_back({0, static_cast<double>(low), static_cast<double>(high)});
    }
    double counted = 0;
    for (int row = 0; row < column.rows(); row += 1 + column.rows() / countedRows) {
        if (const long double number = column.number(row); !std::isnan(number)) {
            ++distribution.bars[std::clamp(static_cast<int>((number - summary.min) / width), 0, count - 1)].share;
            ++counted;
        }
    }
    for (Distribution::Bar& bar : distribution.bars) {
        bar.share /= std::max(counted, 1.0);
    }
    return distribution;
}

} // namespace

Distribution distributionOf(const Column& column) {
    if (column.type() == ColumnType::Text || column.summary().gaps == column.rows()) {
        return {};
    }
    return column.isNumeric() ? ofNumbers(column) : ofLevels(column);
}

} // namespace tabscope
