#include "engine/explain/drivers/value_groups.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

using Kind = ValueGroup::Kind;

/// A round number near the step from `sorted[at - 1]` to `sorted[at]`. It may move the cut by `slack` rows.
double roundEdge(std::span<const double> sorted, int at, int slack, ColumnType type) {
    constexpr double day = 86400;
    const double below = sorted[at - 1 - slack];
    const double above = sorted[at + slack];
    const double midnight = std::floor(above / day) * day;
    return type == ColumnType::Date && midnight > below ? midnight : roundestBetween(below, above);
}

/// Rising edges that leave enough values between them, and at both ends.
std::vector<double> bandEdges(std::span<const double> sorted, ColumnType type) {
    constexpr int bands = 6;
    const int count = static_cast<int>(sorted.size());
    const int wanted = std::max(2 * fewestRowsInValueGroup, count / bands);
    const int slack = wanted / 8;
    const auto rowsBelow = [&](double value) {
        return static_cast<int>(std::ranges::lower_bound(sorted, value) - sorted.begin());
    };
    std::vector<double> edges;
    int start = 0;
    const auto cutAt = [&](int at, int freedom) {
        if (at - freedom - start < fewestRowsInValueGroup || count - at - freedom < fewestRowsInValueGroup) {
            return;
        }
        const double edge = roundEdge(sorted, at, freedom, type);
        if (const int below = rowsBelow(edge); std::min(below - start, count - below) >= fewestRowsInValueGroup) {
            edges.push_back(edge);
            start = below;
        }
    };
    for (int first = 0; first < count;) {
        const int end = static_cast<int>(std::ranges::upper_bound(sorted, sorted[first]) - sorted.begin());
        // A value that many rows share, such as 0, gets a band of its own.
        if (end - first >= wanted) {
            cutAt(first, 0);
            cutAt(end, 0);
        } else if (end - start >= wanted && count - end >= wanted / 2) {
            cutAt(end, slack);
        }
        first = end;
    }
    return edges;
}

std::vector<ValueGroup> groupNumbers(const Column& cells, int column, RowSpan tableRows, Rows filled) {
    std::vector<double> values(tableRows.size());
    for (const int row : filled) {
        values[row] = cells.number(tableRows[row]);
    }
    std::ranges::stable_sort(filled, {}, [&](int row) { return values[row]; });
    std::vector<double> sorted(filled.size());
    std::ranges::transform(filled, sorted.begin(), [&](int row) { return values[row]; });

    const std::vector<double> edges = bandEdges(sorted, cells.type());
    std::vector<ValueGroup> bands(edges.size() + 1, {Kind::Band, {.column = column, .passesGaps = false}});
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        bands[edge].condition.high = bands[edge + 1].condition.low = edges[edge];
    }
    for (const int row : filled) {
        bands[std::ranges::upper_bound(edges, values[row]) - edges.begin()].rows.push_back(row);
    }
    for (ValueGroup& band : bands) {
        if (!band.rows.empty() && values[band.rows.front()] == values[band.rows.back()]) {
            band.soleValue = values[band.rows.front()];
        }
    }
    return bands;
}

/// The largest first.
std::vector<ValueGroup> groupLevels(const Column& cells, int column, RowSpan tableRows, RowSpan filled) {
    std::map<int, Rows> rowsOfLevel;
    for (const int row : filled) {
        rowsOfLevel[cells.level(tableRows[row])].push_back(row);
    }
    std::vector<ValueGroup> levels;
    levels.reserve(rowsOfLevel.size());
    for (auto& [level, rows] : rowsOfLevel) {
        const Condition condition{.column = column,
                                  .levels = {std::string(cells.levelName(level))},
                                  .passesOtherLevels = false,
                                  .passesGaps = false};
        levels.push_back({Kind::Level, condition, std::move(rows)});
    }
    std::ranges::stable_sort(levels, std::greater(), [](const ValueGroup& group) { return group.rows.size(); });
    return levels;
}

ValueGroup gapGroup(int column, Rows rows) {
    return {Kind::Gaps, {.column = column, .low = 0, .high = 0, .passesOtherLevels = false}, std::move(rows)};
}

} // namespace

std::vector<ValueGroup> groupValues(const Table& table, int column, RowSpan tableRows) {
    constexpr std::size_t mostLevels = 30;
    const Column& cells = table.column(column);
    Rows filled;
    Rows gaps;
    for (int row = 0; row < std::ssize(tableRows); ++row) {
        (cells.isGap(tableRows[row]) ? gaps : filled).push_back(row);
    }
    std::vector<ValueGroup> found;
    if (cells.isNumeric()) {
        found = groupNumbers(cells, column, tableRows, std::move(filled));
    } else if (cells.type() == ColumnType::Category) {
        found = groupLevels(cells, column, tableRows, filled);
    } else {
        found = {{.rows = std::move(filled)}};
    }
    found.push_back(gapGroup(column, std::move(gaps)));

    std::vector<ValueGroup> groups;
    ValueGroup others;
    for (ValueGroup& group : found) {
        const bool isOneTooMany = group.kind == Kind::Level && groups.size() >= mostLevels;
        if (group.kind == Kind::Others || isOneTooMany || std::ssize(group.rows) < fewestRowsInValueGroup) {
            others.rows.insert(others.rows.end(), group.rows.begin(), group.rows.end());
        } else {
            groups.push_back(std::move(group));
        }
    }
    if (!others.rows.empty()) {
        groups.push_back(std::move(others));
    }
    return groups;
}

ValueGroup joinGroups(std::span<const ValueGroup> groups, std::span<const int> chosen) {
    ValueGroup joined = groups[chosen.front()];
    for (const int index : chosen.subspan(1)) {
        const ValueGroup& next = groups[index];
        joined.condition.low = std::min(joined.condition.low, next.condition.low);
        joined.condition.high = std::max(joined.condition.high, next.condition.high);
        joined.condition.levels.insert(next.condition.levels.begin(), next.condition.levels.end());
        joined.rows.insert(joined.rows.end(), next.rows.begin(), next.rows.end());
        joined.soleValue.reset();
    }
    return joined;
}

} // namespace tabscope
