#include "engine/table/checks/outcomes.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace tabscope {
namespace {

/// The sum of squared distances from the mean. A class counts as a vector with a 1 in its place. Sorts the values.
double sumOfSquares(std::vector<double>& values, bool areClasses) {
    const auto count = static_cast<double>(values.size());
    double sum = 0;
    if (!areClasses) {
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
        for (const double value : values) {
            sum += (value - mean) * (value - mean);
        }
        return sum;
    }
    std::ranges::sort(values);
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::upper_bound(first, values.end(), *first);
        const auto rows = static_cast<double>(end - first);
        sum += rows * (1 - rows / count);
        first = end;
    }
    return sum;
}

/// Paulson's approximation: the standard normal value that is as unlikely as this value of F.
double normalScoreOfF(double f, double degreesBetween, double degreesWithin) {
    const double between = 2 / (9 * degreesBetween);
    const double within = 2 / (9 * degreesWithin);
    const double root = std::cbrt(f);
    return ((1 - within) * root - (1 - between)) / std::sqrt(between + within * root * root);
}

/// A number for each row that is equal for equal cells, and NaN for a gap.
std::vector<double> comparableValues(const Column& column, RowSpan rows) {
    std::vector<double> values;
    values.reserve(rows.size());
    std::unordered_map<std::string_view, double> texts;
    for (const int row : rows) {
        if (column.isNumeric()) {
            values.push_back(column.number(row));
        } else if (column.isGap(row)) {
            values.push_back(NAN);
        } else if (column.type() == ColumnType::Category) {
            values.push_back(column.level(row));
        } else {
            values.push_back(texts.try_emplace(column.text(row), static_cast<double>(texts.size())).first->second);
        }
    }
    return values;
}

} // namespace

std::vector<int> valueNumbers(const Column& column, RowSpan rows) {
    const std::vector<double> values = comparableValues(column, rows);
    std::vector<double> distinct = values;
    std::erase_if(distinct, [](double value) { return std::isnan(value); });
    std::ranges::sort(distinct);
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    std::vector<int> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), [&](double value) {
        return std::isnan(value) ? -1 : static_cast<int>(std::ranges::lower_bound(distinct, value) - distinct.begin());
    });
    return numbers;
}

std::vector<int> tallyOf(std::span<const int> numbers) {
    std::vector<int> counts(numbers.empty() ? 0 : std::ranges::max(numbers) + 1);
    for (const int number : numbers) {
        if (number >= 0) {
            ++counts[number];
        }
    }
    return counts;
}

std::vector<double> ranksOf(std::span<const double> values) {
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks(values.size());
    std::ranges::transform(values, ranks.begin(), [&](double value) {
        const auto [first, end] = std::ranges::equal_range(sorted, value);
        return static_cast<double>((first - sorted.begin()) + (end - sorted.begin())) / 2 /
               static_cast<double>(sorted.size());
    });
    return ranks;
}

Outcomes outcomesOf(const Column& target, RowSpan rows) {
    constexpr int mostNumberedClasses = 10;
    const std::vector<int> numbers = valueNumbers(target, rows);
    Outcomes outcomes;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (numbers[index] >= 0) {
            outcomes.rows.push_back(rows[index]);
            outcomes.values.push_back(numbers[index]);
        }
    }
    const auto distinct = static_cast<int>(tallyOf(numbers).size());
    if (target.isNumeric() && distinct > mostNumberedClasses) {
        outcomes.values = ranksOf(outcomes.values);
    } else {
        outcomes.classes = distinct;
    }
    return outcomes;
}

double shareExplained(const Outcomes& outcomes, std::span<const int> groups) {
    constexpr double leastNormalScore = 4;
    constexpr double largestF = 1e12;
    std::vector<std::vector<double>> byGroup(tallyOf(groups).size());
    std::vector<double> all;
    for (int index = 0; index < outcomes.size(); ++index) {
        if (groups[index] >= 0) {
            byGroup[groups[index]].push_back(outcomes.values[index]);
            all.push_back(outcomes.values[index]);
        }
    }
    std::erase_if(byGroup, [](const std::vector<double>& values) { return values.empty(); });
    if (byGroup.size() < 2 || byGroup.size() == all.size()) {
        return 0;
    }
    const double total = sumOfSquares(all, outcomes.classes > 0);
    double within = 0;
    for (std::vector<double>& values : byGroup) {
        within += sumOfSquares(values, outcomes.classes > 0);
    }
    if (within >= total) {
        return 0;
    }
    const auto degreesBetween = static_cast<double>(byGroup.size() - 1);
    const auto degreesWithin = static_cast<double>(all.size() - byGroup.size());
    const double f = std::min((total - within) / degreesBetween / (within / degreesWithin), largestF);
    if (normalScoreOfF(f, degreesBetween, degreesWithin) < leastNormalScore) {
        return 0;
    }
    return 1 - within / degreesWithin / (total / (degreesBetween + degreesWithin));
}

} // namespace tabscope
