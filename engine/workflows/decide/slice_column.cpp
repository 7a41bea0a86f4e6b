#include "engine/workflows/decide/slice_column.h"

#include "engine/explain/column_bins.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <limits>
#include <map>

namespace tabscope {
namespace {

/// Models often fail at a column's extremes, so the outer bins are cut again.
std::vector<double> withFinerTails(std::vector<double> edges, std::span<const double> sorted, int bins,
                                   ColumnType type) {
    constexpr int piecesOfBin = 4;
    const std::size_t tailRows = sorted.size() / bins;
    std::ranges::copy_if(roundEdges(sorted, piecesOfBin * bins, type), std::back_inserter(edges), [&](double edge) {
        const auto below = static_cast<std::size_t>(std::ranges::lower_bound(sorted, edge) - sorted.begin());
        const std::size_t beyond = std::min(below, sorted.size() - below);
        return beyond >= fewestRowsInSlice && beyond < tailRows;
    });
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    return edges;
}

} // namespace

SliceColumn::SliceColumn(const Column& column, RowSpan rows, const Limits& limits)
    : column_(column.type() == ColumnType::Text ? column.as(ColumnType::Category) : column) {
    column_.isNumeric() ? binNumbers(rows, limits) : binLevels(rows, limits);
    if (std::ranges::count(binned_.binOfRow, gapBin()) > 0) {
        binned_.alone.push_back({gapBin(), binned_.bins});
        binned_.inPairs.push_back(binned_.alone.back());
    }
}

void SliceColumn::binNumbers(RowSpan rows, const Limits& limits) {
    const int bins = limits.numberBins;
    std::vector<double> numbers;
    std::map<double, int> rowWithValue; // It stops growing once there are too many values for a bin each.
    for (const int row : rows) {
        const double number = numbers.emplace_back(column_.number(row));
        if (!std::isnan(number) && std::ssize(rowWithValue) <= bins) {
            rowWithValue.emplace(number, row);
        }
    }
    if (std::ssize(rowWithValue) <= bins) {
        for (const auto& [value, row] : rowWithValue) {
            edges_.push_back(edges_.empty() ? -std::numeric_limits<double>::infinity() : value);
            values_.emplace_back(column_.text(row));
        }
    } else {
        std::vector<double> sorted = numbers;
        std::erase_if(sorted, [](double number) { return std::isnan(number); });
        std::ranges::sort(sorted);
        edges_ = roundEdges(sorted, bins, column_.type());
        if (limits.hasFinerTails) {
            edges_ = withFinerTails(std::move(edges_), sorted, bins, column_.type());
        }
    }
    binned_.bins = static_cast<int>(edges_.size()) + 1;
    for (const double number : numbers) {
        const auto bin = std::isnan(number) ? gapBin() : std::ranges::upper_bound(edges_, number) - edges_.begin() - 1;
        binned_.binOfRow.push_back(static_cast<std::uint8_t>(bin));
    }
    listRanges();
}

/// Each further condition makes it harder for any to stand out, so a pair's ranges with two ends are coarser.
void SliceColumn::listRanges() {
    constexpr int fewBins = 10;
    const int bins = gapBin();
    for (int first = 0; first < bins; ++first) {
        for (int end = first + 1; end <= bins && end - first < bins; ++end) {
            binned_.alone.push_back({first, end});
            const bool hasOneEnd = first == 0 || end == bins;
            if (hasOneEnd || bins <= fewBins || (first % 2 == 0 && end % 2 == 0)) {
                binned_.inPairs.push_back({first, end});
            }
        }
    }
}

void SliceColumn::binLevels(RowSpan rows, const Limits& limits) {
    std::vector<int> rowsOfLevel(column_.levelCount());
    for (const int row : rows) {
        if (const int level = column_.level(row); level >= 0) {
            ++rowsOfLevel[level];
        }
    }
    Rows named = allRows(column_.levelCount());
    std::erase_if(named, [&](int level) { return rowsOfLevel[level] < limits.rowsOfLevel; });
    std::ranges::stable_sort(named, std::greater(), [&](int level) { return rowsOfLevel[level]; });
    named.resize(std::min<std::size_t>(named.size(), limits.levels));

    const auto sharedBin = static_cast<int>(named.size());
    std::vector<int> binOfLevel(column_.levelCount(), sharedBin);
    for (int bin = 0; bin < sharedBin; ++bin) {
        binOfLevel[named[bin]] = bin;
        values_.emplace_back(column_.levelName(named[bin]));
        binned_.alone.push_back({bin, bin + 1});
    }
    binned_.bins = sharedBin + 2;
    for (const int row : rows) {
        const int level = column_.level(row);
        binned_.binOfRow.push_back(static_cast<std::uint8_t>(level < 0 ? gapBin() : binOfLevel[level]));
    }
    if (sharedBin > 0 && std::ranges::count(binned_.binOfRow, sharedBin) > 0) {
        binned_.alone.push_back({sharedBin, sharedBin + 1});
    }
    binned_.inPairs = binned_.alone;
}

Message SliceColumn::describe(BinRun run) const {
    if (run.first == gapBin()) {
        return Message::tr("%1 is missing").with(name());
    }
    if (run.end == run.first + 1 && run.first < std::ssize(values_)) {
        return Message::tr("%1 is %2").with(name(), values_[run.first]);
    }
    if (!column_.isNumeric()) {
        return Message::tr("%1 has a rarer value").with(name());
    }
    Condition range{.low = edges_[run.first], .passesGaps = false};
    if (run.end < gapBin()) {
        range.high = edges_[run.end];
    }
    return Rule{{range}}.describe(Table({column_}));
}

} // namespace tabscope
