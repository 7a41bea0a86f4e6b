#include "engine/features/number_fitting.h"

#include "engine/features/knot_summary.h"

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

std::vector<RankedValue> rankValues(std::span<const double> sorted) {
    const auto count = static_cast<double>(sorted.size());
    const double heaviest = std::max(1.0, largestShareOfOneValue * count);
    std::vector<RankedValue> distinct;
    double weightBelow = 0;
    for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
        while (end < sorted.size() && sorted[end] == sorted[first]) {
            ++end;
        }
        const double weight = std::min(static_cast<double>(end - first), heaviest);
        distinct.push_back({.value = sorted[first],
                            .rank = weightBelow + weight / 2,
                            .share = static_cast<double>(first + end) / 2 / count,
                            .rows = static_cast<int>(end - first)});
        weightBelow += weight;
    }
    const double lowest = distinct.front().rank;
    const double range = distinct.back().rank - lowest;
    for (RankedValue& each : distinct) {
        each.rank = range > 0 ? (each.rank - lowest) / range : 0.5;
    }
    return distinct;
}

/// All of the values if there are few, or else some at evenly spaced ranks.
std::vector<RankedValue> chooseKnots(std::span<const RankedValue> distinct) {
    std::vector<RankedValue> knots;
    int nextStep = 0;
    for (const RankedValue& each : distinct) {
        const auto step = static_cast<int>(each.rank * (mostPoints - 1));
        if (std::ssize(distinct) <= mostPoints || step >= nextStep) {
            nextStep = step + 1;
            knots.push_back(each);
        }
    }
    return knots;
}

NumberStatistics statisticsOf(std::span<const double> sorted, std::span<const RankedValue> knots, Scaling scaling) {
    NumberStatistics numbers;
    fitScale(sorted, scaling, numbers);
    for (const RankedValue& knot : knots) {
        numbers.points.push_back(knot.value);
        numbers.ranks.push_back(static_cast<float>(knot.rank));
        numbers.shares.push_back(static_cast<float>(knot.share));
    }
    for (int step = 0; step <= quantileSteps; ++step) {
        numbers.quantiles.push_back(quantileOf(sorted, static_cast<double>(step) / quantileSteps));
    }
    return numbers;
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

/// A model must be scored on the scale that it was trained on. The quartiles of many rows say nothing about any one of
/// them, so they are only moved off the rows' exact values. With few rows, training takes the summary's scale instead.
void shareScale(FittedNumbers& fitted, std::size_t rows) {
    constexpr std::size_t manyRows = 50;
    constexpr int bitsKept = 12;
    const double grain = std::ldexp(1, std::ilogb(fitted.exact.spread) - bitsKept);
    for (const auto part : {&NumberStatistics::median, &NumberStatistics::centre, &NumberStatistics::spread}) {
        const double blurred = (std::floor(fitted.exact.*part / grain) + 0.5) * grain;
        if (rows < manyRows || !std::isfinite(blurred)) {
            fitted.exact.*part = fitted.summary.*part;
        } else if (std::abs(fitted.summary.*part - fitted.exact.*part) > grain) {
            fitted.summary.*part = blurred;
        }
    }
}

} // namespace

FittedNumbers fitNumbers(std::vector<double> values, Scaling scaling, double unit) {
    values = values.empty() ? std::vector{0.0} : thinned(std::move(values));
    std::ranges::sort(values);
    const std::vector<RankedValue> distinct = rankValues(values);
    const std::vector<RankedValue> knots = chooseKnots(distinct);
    const std::vector<RankedValue> summaryKnots = summariseKnots(distinct, knots, unit);

    FittedNumbers fitted{.exact = statisticsOf(values, knots, scaling),
                         .summary = statisticsOf(smoothedValues(distinct, summaryKnots), summaryKnots, scaling)};
    fitted.exact.exact = true;
    fitted.summary.distinct = fitted.exact.distinct = static_cast<int>(distinct.size());
    fitted.summary.decimals = fitted.exact.decimals = decimalsOf(fitted.exact.points);
    // A mean and a standard deviation are summaries already.
    if (scaling == Scaling::Standard && values.size() >= std::size_t{fewestRowsSharing}) {
        fitted.summary.centre = fitted.exact.centre;
        fitted.summary.spread = fitted.exact.spread;
    }
    shareScale(fitted, values.size());
    return fitted;
}

int decimalsOf(std::span<const double> values) {
    constexpr int mostDecimals = 22; // Higher powers of 10 are not exact.
    for (int decimals = 0; decimals <= mostDecimals; ++decimals) {
        const double scale = std::pow(10.0, decimals);
        if (std::ranges::all_of(values, [&](double value) { return std::round(value * scale) / scale == value; })) {
            return decimals;
        }
    }
    return -1;
}

} // namespace tabscope
