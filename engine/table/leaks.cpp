#include "engine/core/parallel.h"
#include "engine/core/random.h"
#include "engine/table/roles.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace tabscope {
namespace {

constexpr std::size_t judgedRows = 4000;
constexpr std::size_t fewestRows = 20;
/// A column leaks if it leaves less than this share of the constant guess's error.
constexpr double leakingClassError = 0.02;
constexpr double leakingRankError = 0.002;

/// A number, or a level's number; gaps are a value of their own, below all others.
double keyOf(const Column& column, int row) {
    if (!column.isNumeric()) {
        return column.level(row);
    }
    const double number = column.number(row);
    return std::isnan(number) ? -INFINITY : number;
}

struct Outcomes {
    Rows rows;
    std::vector<double> values; ///< Classes; or ranks, so that outliers do not decide.
    bool classes = false;
    int distinct = 0;

    double error(double actual, double guess) const {
        return classes ? (actual == guess ? 0 : 1) : (actual - guess) * (actual - guess);
    }
};

Outcomes outcomesOf(const Column& target, RowSpan rows) {
    Outcomes outcomes;
    std::map<double, double> counts;
    const std::size_t count = std::min(rows.size(), judgedRows);
    for (std::size_t index = 0; index < count; ++index) {
        if (const int row = rows[index * rows.size() / count]; !target.isGap(row)) {
            outcomes.rows.push_back(row);
            ++counts[outcomes.values.emplace_back(keyOf(target, row))];
        }
    }
    outcomes.classes = !target.isNumeric() || counts.size() <= 10;
    outcomes.distinct = static_cast<int>(counts.size());
    double below = 0;
    for (auto& [value, rank] : counts) {
        below += std::exchange(rank, below + rank / 2);
    }
    for (double& value : outcomes.values) {
        value = counts[value];
    }
    return outcomes;
}

/// The error of guessing each row from another row at random.
double chanceError(const Outcomes& outcomes) {
    const auto count = static_cast<double>(outcomes.values.size());
    std::map<double, double> shares;
    for (const double value : outcomes.values) {
        shares[value] += 1 / count;
    }
    double agreement = 0;
    double variance = 0;
    for (const auto& [value, share] : shares) {
        agreement += share * share;
        variance += share * (value - count / 2) * (value - count / 2);
    }
    return outcomes.classes ? 1 - agreement : 2 * variance;
}

/// The error of guessing each row from its neighbour in the column's order; NaN if few rows have a neighbour.
double neighbourError(const Column& column, const Outcomes& outcomes) {
    struct Keyed {
        double key;
        std::uint32_t shuffle; ///< Breaks ties, so that a table sorted by its target does not seem to leak.
        double outcome;
    };
    std::vector<Keyed> keyed;
    keyed.reserve(outcomes.rows.size());
    for (std::size_t index = 0; index < outcomes.rows.size(); ++index) {
        keyed.push_back({keyOf(column, outcomes.rows[index]), static_cast<std::uint32_t>(Random(index).next()),
                         outcomes.values[index]});
    }
    std::ranges::sort(keyed, {}, [](const Keyed& each) { return std::pair(each.key, each.shuffle); });
    double error = 0;
    double pairs = 0;
    int boundaries = 0;
    for (std::size_t index = 1; index < keyed.size(); ++index) {
        const bool tied = keyed[index].key == keyed[index - 1].key;
        const double miss = outcomes.error(keyed[index].outcome, keyed[index - 1].outcome);
        // Even a perfect column changes class somewhere between two of its values.
        if (!tied && outcomes.classes && miss > 0 && boundaries < outcomes.distinct - 1) {
            ++boundaries;
        } else if (tied || column.isNumeric()) {
            error += miss;
            ++pairs;
        }
    }
    return pairs * 2 >= static_cast<double>(keyed.size()) ? error / pairs : NAN;
}

} // namespace

std::vector<Leak> findLeaks(const Table& table, int target, std::span<const int> inputs, RowSpan rows) {
    const auto usable = [](const Column& column) {
        return column.type() == ColumnType::Text ? column.as(ColumnType::Category) : column;
    };
    const Outcomes outcomes = outcomesOf(usable(table.column(target)), rows);
    if (outcomes.rows.size() < fewestRows || outcomes.distinct < 2) {
        return {};
    }
    const double chance = chanceError(outcomes);
    if (outcomes.classes && chance * static_cast<double>(outcomes.rows.size()) < 8) {
        return {}; // Any column may set a few rows apart by luck.
    }
    const double bound = chance * (outcomes.classes ? leakingClassError : leakingRankError);
    std::vector<double> errors(inputs.size());
    parallelFor(static_cast<int>(inputs.size()),
                [&](int index) { errors[index] = neighbourError(usable(table.column(inputs[index])), outcomes); });
    std::vector<Leak> leaks;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (errors[index] < bound && inputs[index] != target) {
            leaks.push_back(
                {inputs[index], Message::tr("“%1” gives “%2” away by itself. If it is not known at the time of "
                                            "predicting, leave it out, or the scores will be too good to be true.")
                                    .with(table.column(inputs[index]).name(), table.column(target).name())});
        }
    }
    return leaks;
}

} // namespace tabscope
