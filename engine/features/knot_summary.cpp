#include "engine/features/knot_summary.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

bool isShared(const RankedValue& value) {
    return value.rows >= fewestRowsSharing;
}

/// The least of 1, 2, 5, 10, 20 and so on, times `unit`, that is at least `size`.
long double roundStep(long double size, double unit) {
    const long double power = std::pow(10.0L, std::floor(std::log10(size / unit))) * unit;
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= size) {
            return factor * power;
        }
    }
    return 10 * power;
}

/// A round number above `greatest`, which is the further off the more that value stands out from the `inner` one.
double roundBound(double greatest, double inner, double least, double unit) {
    const long double value = greatest;
    const long double size =
        greatest == least ? std::abs(value) / 2 : std::max((value - least) / 20, (value - inner) / 2);
    if (size == 0) {
        return greatest;
    }
    const long double step = roundStep(size, unit);
    const long double bound = (std::floor(value / step + 1e-6L) + 1) * step;
    // A bound does not cross zero, so a column of amounts keeps its sign.
    const long double limit = greatest <= 0 ? 0 : std::numeric_limits<double>::max();
    return static_cast<double>(std::min(bound, limit));
}

/// The first and the last knot.
std::pair<RankedValue, RankedValue> outerKnots(std::span<const RankedValue> distinct, double unit) {
    RankedValue low = distinct.front();
    RankedValue high = distinct.back();
    const double least = low.value;
    const double greatest = high.value;
    const auto valueAfterFewRows = [](auto value, const auto& end) {
        for (int rows = value->rows; rows < fewestRowsSharing && value + 1 != end; rows += value->rows) {
            ++value;
        }
        return value->value;
    };
    if (!isShared(low)) {
        low.value = 0 - roundBound(-least, -valueAfterFewRows(distinct.begin(), distinct.end()), -greatest, unit);
    }
    if (!isShared(high)) {
        high.value = roundBound(greatest, valueAfterFewRows(distinct.rbegin(), distinct.rend()), least, unit);
    }
    return {low, high};
}

/// The rare values around `values[middle]`, as few as cover enough rows, or all of them if they do not.
std::span<const RankedValue> rareNeighbours(std::span<const RankedValue> values, std::size_t middle) {
    std::size_t first = middle;
    std::size_t last = middle;
    for (int rows = values[middle].rows; rows < fewestRowsSharing;) {
        const bool growsDown = first > 0 && !isShared(values[first - 1]);
        const bool growsUp = last + 1 < values.size() && !isShared(values[last + 1]);
        if (growsDown && (!growsUp || middle - first <= last - middle)) {
            rows += values[--first].rows;
        } else if (growsUp) {
            rows += values[++last].rows;
        } else {
            break;
        }
    }
    return values.subspan(first, last - first + 1);
}

RankedValue meanOf(std::span<const RankedValue> group) {
    RankedValue mean;
    for (const RankedValue& each : group) {
        mean.rows += each.rows;
    }
    for (const RankedValue& each : group) {
        const double weight = static_cast<double>(each.rows) / mean.rows;
        mean.value += weight * each.value;
        mean.rank += weight * each.rank;
        mean.share += weight * each.share;
    }
    // The mean of evenly spaced values is one of them, so it moves a little way along the group.
    const RankedValue& last = group.back();
    const double tolerance = (last.value / 2 - group.front().value / 2) / 1000;
    const auto isMean = [&](const RankedValue& each) { return std::abs(each.value - mean.value) < tolerance; };
    if (std::ranges::any_of(group, isMean)) {
        constexpr double littleWay = 1.0 / 17;
        mean.value = std::lerp(mean.value, last.value, littleWay);
        mean.rank = std::lerp(mean.rank, last.rank, littleWay);
        mean.share = std::lerp(mean.share, last.share, littleWay);
    }
    return mean;
}

} // namespace

std::vector<RankedValue> summariseKnots(std::span<const RankedValue> distinct, std::span<const RankedValue> knots,
                                        double unit) {
    const auto [low, high] = outerKnots(distinct, unit);
    std::vector<RankedValue> summary{low};
    const auto add = [&](const RankedValue& knot) {
        if (knot.value > summary.back().value) {
            summary.push_back(knot);
        }
    };
    // The extremes are in no mean, since an outlier would show through it.
    std::span<const RankedValue> unused = distinct.subspan(1, std::max<std::size_t>(distinct.size(), 2) - 2);
    for (const RankedValue& knot : knots) {
        const auto place = std::ranges::lower_bound(unused, knot.value, {}, &RankedValue::value);
        if (place == unused.end() || place->value != knot.value) {
            continue;
        }
        if (isShared(knot)) {
            add(knot);
            continue;
        }
        const std::span<const RankedValue> group = rareNeighbours(unused, place - unused.begin());
        unused = unused.subspan(&group.back() - unused.data() + 1);
        if (const RankedValue mean = meanOf(group); isShared(mean)) {
            add(mean);
        } else if (!unused.empty()) {
            add(unused.front()); // The shared value that cut the group short.
        }
    }
    add(high);
    return summary;
}

std::vector<double> smoothedValues(std::span<const RankedValue> distinct, std::span<const RankedValue> summaryKnots) {
    std::vector<double> values;
    std::size_t below = 0;
    for (const RankedValue& each : distinct) {
        while (below + 1 < summaryKnots.size() && summaryKnots[below + 1].share <= each.share) {
            ++below;
        }
        const RankedValue& low = summaryKnots[below];
        const RankedValue& high = summaryKnots[std::min(below + 1, summaryKnots.size() - 1)];
        const double along = high.share > low.share ? (each.share - low.share) / (high.share - low.share) : 0;
        values.insert(values.end(), each.rows, isShared(each) ? each.value : std::lerp(low.value, high.value, along));
    }
    if (!std::ranges::is_sorted(values)) {
        std::ranges::sort(values);
    }
    return values;
}

} // namespace tabscope
