#include "engine/explain/column_bins.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

constexpr int gapBin = 0;
constexpr int rareBin = 1;
constexpr int mostValueBins = 100;
constexpr int leastRowsOfLevel = 10;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// A round cut near the one between `sorted[at - 1]` and `sorted[at]`; it may move by `slack` rows.
double roundCutNear(std::span<const double> sorted, std::size_t at, std::size_t slack, ColumnType type) {
    const double below = sorted[at - 1 - std::min(slack, at - 1)];
    const double above = sorted[std::min(at + slack, sorted.size() - 1)];
    constexpr double day = 86400;
    if (const double midnight = std::floor(above / day) * day; type == ColumnType::Date && midnight > below) {
        return midnight;
    }
    return roundestBetween(below, above);
}

} // namespace

std::vector<double> roundEdges(std::span<const double> sorted, int bins, ColumnType type) {
    std::vector edges{-infinity};
    const std::size_t rowsPerBin = std::max<std::size_t>(1, sorted.size() / bins);
    for (std::size_t at = rowsPerBin, last = 0; at < sorted.size(); ++at) {
        if (at - last >= rowsPerBin && sorted[at - 1] < sorted[at]) {
            const double edge = roundCutNear(sorted, at, rowsPerBin / 2, type);
            if (edge > edges.back()) {
                edges.push_back(edge);
            }
            last = at;
        }
    }
    return edges;
}

ColumnBins::ColumnBins(const Table& table, int column, RowSpan rows) : column_(table.column(column)), index_(column) {
    column_.isNumeric() ? binNumbers(rows) : binLevels(rows);
}

void ColumnBins::binNumbers(RowSpan rows) {
    std::vector<double> values;
    for (const int row : rows) {
        values.push_back(column_.number(row));
    }
    std::vector<double> sorted = values;
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    std::ranges::sort(sorted);

    edges_ = roundEdges(sorted, mostValueBins, column_.type());
    binCount_ = static_cast<int>(edges_.size()) + 1;
    for (const double value : values) {
        const auto bin = static_cast<int>(std::ranges::upper_bound(edges_, value) - edges_.begin());
        binOfRow_.push_back(std::isnan(value) ? gapBin : bin);
    }
}

void ColumnBins::binLevels(RowSpan rows) {
    std::map<int, int> rowsOfLevel;
    for (const int row : rows) {
        ++rowsOfLevel[column_.level(row)];
    }
    std::map<int, int> binOfLevel{{-1, gapBin}};
    for (const auto& [level, count] : rowsOfLevel) {
        if (level >= 0 && count >= leastRowsOfLevel) {
            levels_.push_back(level);
            binOfLevel[level] = rareBin + static_cast<int>(levels_.size());
        }
    }
    binCount_ = static_cast<int>(levels_.size()) + 2;
    for (const int row : rows) {
        const auto found = binOfLevel.find(column_.level(row));
        binOfRow_.push_back(found == binOfLevel.end() ? rareBin : found->second);
    }
}

ColumnBins::Division ColumnBins::bestDivision(const Matrix& values, double leastRows, SplitGain gainOf) const {
    std::vector<GroupSum> sums = sumByBin(values, binOfRow_, binCount_);
    return column_.isNumeric() ? divideNumbers(std::move(sums), leastRows, gainOf)
                               : divideLevels(sums, leastRows, gainOf);
}

/// The gaps may go with the low values or with the high ones.
ColumnBins::Division ColumnBins::divideNumbers(std::vector<GroupSum> sums, double leastRows, SplitGain gainOf) const {
    const BinSplit gapsLow = bestOrderedSplit(sums, leastRows, gainOf);
    std::ranges::rotate(sums, sums.begin() + 1);
    const BinSplit gapsHigh = sums.back().rows > 0 ? bestOrderedSplit(sums, leastRows, gainOf) : BinSplit();
    const bool gapsGoRight = gapsHigh.gain > gapsLow.gain;
    const BinSplit& split = gapsGoRight ? gapsHigh : gapsLow;
    if (split.goesRight.empty()) {
        return {};
    }
    const auto valueBinsOnTheLeft = std::ranges::count(split.goesRight, false) - (gapsGoRight ? 0 : 1);
    const double cut = valueBinsOnTheLeft < std::ssize(edges_) ? edges_[valueBinsOnTheLeft] : infinity;
    return {{.column = index_, .high = cut, .passesGaps = !gapsGoRight},
            {.column = index_, .low = cut, .passesGaps = gapsGoRight},
            split.gain};
}

/// The left side lists its levels, and the right one takes all others.
ColumnBins::Division ColumnBins::divideLevels(std::span<const GroupSum> sums, double leastRows,
                                              SplitGain gainOf) const {
    const BinSplit split = bestUnorderedSplit(sums, leastRows, gainOf);
    if (split.goesRight.empty()) {
        return {};
    }
    // Rare levels are never named. Without any, the side with fewer levels makes the shorter rule.
    const auto levelsOnTheRight = std::count(split.goesRight.begin() + rareBin + 1, split.goesRight.end(), true);
    const bool listsTheRight =
        sums[rareBin].rows > 0 ? !split.goesRight[rareBin] : 2 * levelsOnTheRight <= std::ssize(levels_);
    const auto isListed = [&](int bin) { return split.goesRight[bin] == listsTheRight; };
    Condition listed{.column = index_, .passesOtherLevels = false, .passesGaps = isListed(gapBin)};
    for (int place = 0; place < std::ssize(levels_); ++place) {
        if (isListed(rareBin + 1 + place)) {
            listed.levels.emplace(column_.levelName(levels_[place]));
        }
    }
    const Condition others{.column = index_, .levels = listed.levels, .passesGaps = !listed.passesGaps};
    return {listed, others, split.gain};
}

} // namespace tabscope
