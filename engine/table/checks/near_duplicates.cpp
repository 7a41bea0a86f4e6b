#include "engine/table/checks/near_duplicates.h"

#include "engine/core/parallel.h"
#include "engine/table/checks/outcomes.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

constexpr int fewestRowsToCompare = 20;

struct ComparedColumn {
    std::vector<int> numbers;  ///< As from `valueNumbers`.
    int values = 0;            ///< How many different ones.
    std::vector<double> ranks; ///< Of a number or date column; meaningless at its gaps.
};

ComparedColumn comparedColumn(const Column& column, RowSpan rows) {
    ComparedColumn compared{valueNumbers(column, rows)};
    compared.values = static_cast<int>(tallyOf(compared.numbers).size());
    if (column.isNumeric()) {
        compared.ranks = ranksOf(std::vector<double>(compared.numbers.begin(), compared.numbers.end()));
    }
    return compared;
}

/// The size of Spearman's correlation, over the rows where both have a value. Those must be most of each one's rows.
double rankAgreement(const ComparedColumn& first, const ComparedColumn& second) {
    double count = 0, either = 0, sumX = 0, sumY = 0, sumXx = 0, sumYy = 0, sumXy = 0;
    for (std::size_t row = 0; row < first.ranks.size(); ++row) {
        either += first.numbers[row] >= 0 || second.numbers[row] >= 0 ? 1 : 0;
        if (first.numbers[row] >= 0 && second.numbers[row] >= 0) {
            const double x = first.ranks[row];
            const double y = second.ranks[row];
            ++count;
            sumX += x;
            sumY += y;
            sumXx += x * x;
            sumYy += y * y;
            sumXy += x * y;
        }
    }
    const double spreads = (count * sumXx - sumX * sumX) * (count * sumYy - sumY * sumY);
    const bool isComparable = count >= fewestRowsToCompare && 2 * count >= either && spreads > 1e-6;
    return isComparable ? std::min(1.0, std::abs(count * sumXy - sumX * sumY) / std::sqrt(spreads)) : 0;
}

/// Goodman and Kruskal's lambda: the share of the errors in guessing `guessed` that knowing `known` removes.
/// A gap counts as a value.
double errorsRemoved(const ComparedColumn& known, const ComparedColumn& guessed) {
    std::vector<std::vector<int>> counts(known.values + 1, std::vector<int>(guessed.values + 1));
    std::vector<int> totals(guessed.values + 1);
    for (std::size_t row = 0; row < known.numbers.size(); ++row) {
        ++counts[known.numbers[row] + 1][guessed.numbers[row] + 1];
        ++totals[guessed.numbers[row] + 1];
    }
    auto errors = std::ssize(known.numbers);
    const auto blindErrors = errors - std::ranges::max(totals);
    for (const std::vector<int>& line : counts) {
        errors -= std::ranges::max(line);
    }
    return blindErrors >= fewestRowsToCompare / 2 ? 1 - static_cast<double>(errors) / static_cast<double>(blindErrors)
                                                  : 0;
}

double similarityOf(const ComparedColumn& first, const ComparedColumn& second) {
    if (first.values < 2 || second.values < 2) {
        return 0;
    }
    if (!first.ranks.empty() && !second.ranks.empty()) {
        return rankAgreement(first, second);
    }
    // Among values that few rows share, any two columns would seem to determine each other.
    constexpr int rowsForEachValue = 10;
    const auto [fewer, more] = std::minmax(first.values, second.values);
    if (more > 2 * fewer || more > std::ssize(first.numbers) / rowsForEachValue) {
        return 0;
    }
    return std::min(errorsRemoved(first, second), errorsRemoved(second, first));
}

} // namespace

std::vector<SimilarColumns> findNearDuplicates(const Table& table, std::span<const int> columns) {
    constexpr std::size_t mostColumns = 500;
    constexpr int mostRows = 2000;
    constexpr double leastSimilarity = 0.95;
    Rows rows;
    for (int row = 0; row < table.rows(); row += 1 + (table.rows() - 1) / mostRows) {
        rows.push_back(row);
    }
    const auto count = static_cast<int>(std::min(columns.size(), mostColumns));
    std::vector<ComparedColumn> compared(count);
    parallelFor(count, [&](int index) { compared[index] = comparedColumn(table.column(columns[index]), rows); });
    std::vector<std::vector<SimilarColumns>> pairsOf(count);
    parallelFor(count, [&](int first) {
        for (int second = first + 1; second < count; ++second) {
            if (const double similarity = similarityOf(compared[first], compared[second]);
                similarity >= leastSimilarity) {
                pairsOf[first].push_back({first, second, similarity});
            }
        }
    });
    std::vector<SimilarColumns> pairs;
    for (const std::vector<SimilarColumns>& own : pairsOf) {
        pairs.insert(pairs.end(), own.begin(), own.end());
    }
    std::ranges::stable_sort(pairs, std::greater(), &SimilarColumns::similarity);
    return pairs;
}

} // namespace tabscope
