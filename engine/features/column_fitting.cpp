#include "engine/features/column_fitting.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace tabscope {
namespace {

constexpr int mostPoints = 256;
constexpr int quantileSteps = 128;
constexpr double largestShareOfOneValue = 0.01;
constexpr std::size_t mostSortedValues = 500'000;
constexpr std::size_t mostLearnedLevels = 10'000;

/// Finite and above 0, or else `fallback`.
double usableSpread(long double spread, double fallback) {
    return spread > std::numeric_limits<double>::min()
               ? static_cast<double>(std::min<long double>(spread, std::numeric_limits<double>::max()))
               : fallback;
}

double quantileOf(std::span<const double> sorted, double share) {
    return sorted[std::lround(share * static_cast<double>(sorted.size() - 1))];
}

/// The interquartile range; or where most values are the same, how far the others typically are from them.
double robustSpread(std::span<const double> sorted, double median) {
    const long double range = static_cast<long double>(quantileOf(sorted, 0.75)) - quantileOf(sorted, 0.25);
    if (range > 0) {
        return usableSpread(range, 1);
    }
    std::vector<long double> distances;
    for (const double value : sorted) {
        if (value != median) {
            distances.push_back(std::abs(static_cast<long double>(value) - median));
        }
    }
    const auto middle = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, middle);
    return distances.empty() ? 1 : usableSpread(*middle, 1);
}

void fitScale(std::span<const double> sorted, Scaling scaling, NumberStatistics& numbers) {
    numbers.median = quantileOf(sorted, 0.5);
    if (scaling != Scaling::Standard) {
        numbers.centre = numbers.median;
        numbers.spread = robustSpread(sorted, numbers.median);
        return;
    }
    const auto count = static_cast<long double>(sorted.size());
    const long double mean = std::accumulate(sorted.begin(), sorted.end(), 0.0L) / count;
    long double squares = 0;
    for (const double value : sorted) {
        squares += (value - mean) * (value - mean);
    }
    numbers.centre = static_cast<double>(mean);
    numbers.spread = usableSpread(std::sqrt(squares / count), 1);
}

void fitRanks(std::span<const double> sorted, NumberStatistics& numbers) {
    struct Distinct {
        double value, rank, share;
    };
    const auto count = static_cast<double>(sorted.size());
    const double heaviest = std::max(1.0, largestShareOfOneValue * count);
    std::vector<Distinct> distinct;
    double weightBelow = 0;
    for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
        while (end < sorted.size() && sorted[end] == sorted[first]) {
            ++end;
        }
        const double weight = std::min(static_cast<double>(end - first), heaviest);
        distinct.push_back({sorted[first], weightBelow + weight / 2, static_cast<double>(first + end) / 2 / count});
        weightBelow += weight;
    }
    numbers.distinct = static_cast<int>(distinct.size());

    const double range = distinct.back().rank - distinct.front().rank;
    int nextStep = 0;
    for (const Distinct& each : distinct) {
        const double rank = range > 0 ? (each.rank - distinct.front().rank) / range : 0.5;
        if (const auto step = static_cast<int>(rank * (mostPoints - 1));
            numbers.distinct <= mostPoints || step >= nextStep) {
            nextStep = step + 1;
            numbers.points.push_back(each.value);
            numbers.ranks.push_back(static_cast<float>(rank));
            numbers.shares.push_back(static_cast<float>(each.share));
        }
    }
}

/// Evenly spaced values and both extremes, if there are too many to sort quickly.
std::vector<double> thinned(std::vector<double> values) {
    if (values.size() <= mostSortedValues) {
        return values;
    }
    const auto [least, greatest] = std::ranges::minmax(values);
    std::vector<double> some{least, greatest};
    for (std::size_t index = 0; index < mostSortedValues; ++index) {
        some.push_back(values[index * values.size() / mostSortedValues]);
    }
    return some;
}

void fitNumbers(const Column& column, RowSpan rows, Scaling scaling, FittedColumn& fitted) {
    std::vector<double> values;
    values.reserve(rows.size());
    for (const int row : rows) {
        if (const double number = column.number(row); !std::isnan(number)) {
            values.push_back(number);
        }
    }
    fitted.hasGaps = values.size() < rows.size();
    values = values.empty() ? std::vector{0.0} : thinned(std::move(values));
    std::ranges::sort(values);
    fitScale(values, scaling, fitted.numbers);
    fitRanks(values, fitted.numbers);
    for (int step = 0; step <= quantileSteps; ++step) {
        fitted.numbers.quantiles.push_back(quantileOf(values, static_cast<double>(step) / quantileSteps));
    }
    for (const CalendarPart part : {CalendarPart::Month, CalendarPart::Weekday, CalendarPart::Hour}) {
        const auto differs = [&](double other) { return calendarValue(other, part) != calendarValue(values[0], part); };
        if (column.type() == ColumnType::Date && std::ranges::any_of(values, differs)) {
            fitted.calendar.push_back(part);
        }
    }
}

/// A level's own vector would only memorise fewer rows than this. The more levels, the greater that risk.
int fewestRowsToLearn(std::size_t rows, std::size_t levels) {
    return rows < 50 ? 1 : levels <= 64 ? 2 : 5;
}

void fitLevels(const Column& column, RowSpan rows, FittedColumn& fitted) {
    std::vector<int> counts(column.levelCount());
    for (const int row : rows) {
        if (const int level = column.level(row); level >= 0) {
            ++counts[level];
        } else {
            fitted.hasGaps = true;
        }
    }
    std::vector<int> seen = allRows(column.levelCount());
    std::erase_if(seen, [&](int level) { return counts[level] == 0; });
    std::ranges::stable_sort(seen, std::greater(), [&](int level) { return counts[level]; });
    const int fewest = fewestRowsToLearn(rows.size(), seen.size());
    for (const int level : seen) {
        const bool learned = counts[level] >= fewest && fitted.levels.size() < mostLearnedLevels;
        (learned ? fitted.levels : fitted.rareLevels).emplace_back(column.levelName(level));
    }
}

} // namespace

FittedColumn fitColumn(const Column& column, RowSpan rows, Scaling scaling) {
    FittedColumn fitted{.name = column.name(), .type = column.isNumeric() ? column.type() : ColumnType::Category};
    if (column.isNumeric()) {
        fitted.format = column.format();
        fitNumbers(column, rows, scaling, fitted);
    } else {
        fitLevels(column.as(ColumnType::Category), rows, fitted);
    }
    return fitted;
}

} // namespace tabscope
