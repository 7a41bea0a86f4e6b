#include "engine/table/checks/one_column_rules.h"

#include "engine/core/function_ref.h"

#include <algorithm>

namespace tabscope {
namespace {

struct ClassCount {
    int label = 0;
    int rows = 0;
};

/// For each cell's value that occurs, in rising order, the classes that occur with it.
using ClassesByValue = std::vector<std::vector<ClassCount>>;

ClassesByValue classesByValue(std::span<const int> cells, const Outcomes& outcomes) {
    std::vector<std::pair<int, int>> sorted(cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        sorted[index] = {cells[index], static_cast<int>(outcomes.values[index])};
    }
    std::ranges::sort(sorted);
    ClassesByValue counts;
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        if (index == 0 || sorted[index].first != sorted[index - 1].first) {
            counts.emplace_back();
        }
        if (index == 0 || sorted[index] != sorted[index - 1]) {
            counts.back().push_back({sorted[index].second});
        }
        ++counts.back().back().rows;
    }
    return counts;
}

/// `weightRight` gives the total weight of the rows that a rule gets right, from the weight of one row of each class.
RuleScore scoreRule(const Outcomes& outcomes, FunctionRef<double(std::span<const double>)> weightRight) {
    // Any column may set a handful of rows apart by luck, so no row counts for more than a tenth of a class.
    constexpr double fewestRowsOfWholeClass = 10;
    std::vector<double> sizes(outcomes.classes);
    for (const double label : outcomes.values) {
        ++sizes[static_cast<int>(label)];
    }
    std::vector<double> balancing;
    double total = 0;
    double largest = 0;
    for (const double size : sizes) {
        balancing.push_back(1 / std::max(size, fewestRowsOfWholeClass));
        total += size * balancing.back();
        largest = std::max(largest, size * balancing.back());
    }
    const double rows = outcomes.size();
    const double right = weightRight(std::vector<double>(outcomes.classes, 1));
    return {right / rows, (rows - right) / (rows - std::ranges::max(sizes)),
            (total - weightRight(balancing)) / (total - largest)};
}

} // namespace

RuleScore scoreLevels(std::span<const int> cells, const Outcomes& outcomes) {
    const ClassesByValue counts = classesByValue(cells, outcomes);
    return scoreRule(outcomes, [&](std::span<const double> weights) {
        const auto weightOf = [&](const ClassCount& count) { return count.rows * weights[count.label]; };
        double right = 0;
        for (const std::vector<ClassCount>& classes : counts) {
            const ClassCount best = std::ranges::max(classes, {}, weightOf);
            double runnerUp = 0;
            for (const ClassCount& other : classes) {
                runnerUp = other.label == best.label ? runnerUp : std::max(runnerUp, weightOf(other));
            }
            // A row must not vote for itself, or a column of identifiers would always be right.
            right += weightOf({best.label, best.rows - 1}) > runnerUp ? weightOf(best) : 0;
        }
        return right;
    });
}

RuleScore scoreRanges(std::span<const int> cells, const Outcomes& outcomes, int ranges) {
    const ClassesByValue counts = classesByValue(cells, outcomes);
    return scoreRule(outcomes, [&](std::span<const double> weights) {
        // best[r][c] is the most that is right so far with r + 1 ranges at most, if the last predicts class c.
        std::vector best(ranges, std::vector<double>(outcomes.classes));
        for (const std::vector<ClassCount>& classes : counts) {
            for (int range = ranges - 1; range >= 0; --range) {
                const double afterCut = range > 0 ? std::ranges::max(best[range - 1]) : 0;
                for (double& right : best[range]) {
                    right = std::max(right, afterCut);
                }
                for (const ClassCount& count : classes) {
                    best[range][count.label] += count.rows * weights[count.label];
                }
            }
        }
        return std::ranges::max(best.back());
    });
}

} // namespace tabscope
