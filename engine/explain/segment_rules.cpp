#include "engine/explain/segment_rules.h"

#include "engine/core/parallel.h"
#include "engine/explain/column_bins.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr std::size_t mostSegments = 8;
constexpr std::size_t mostConditions = 3;
/// Beside a sharp difference between segments, a much weaker one is variation within a segment.
constexpr double leastShareOfSharpest = 0.5;

/// Rows that meet a rule, and the best way to divide them further.
struct Group {
    Rule rule;
    Rows places; ///< Among the rows of the profiles.
    ColumnBins::Division division;
    double contrast = 0;
};

/// A group's mean profile without the columns that define the group. A column's own share always varies with its
/// value, which says nothing about how the model treats the row.
Eigen::VectorXd profileWithout(const GroupSum& group, std::span<const int> ruleColumns) {
    // Where little is left, scaling it up to 1 would only magnify noise.
    constexpr double leastRest = 0.25;
    Eigen::VectorXd profile = group.mean();
    for (const int column : ruleColumns) {
        profile[column] = 0;
    }
    return profile / std::max(profile.sum(), leastRest);
}

class GroupSearch {
public:
    GroupSearch(const Table& table, RowSpan rows, const Matrix& profiles)
        : table_(table), rows_(rows), profiles_(profiles), leastRows_(std::max(30.0, 0.04 * std::ssize(rows))) {}

    Group group(Rule rule, Rows places) const {
        std::erase_if(places, [&](int place) { return !rule.holdsFor(table_, rows_[place]); });
        Group found{std::move(rule), std::move(places)};
        const Matrix profiles = profiles_(found.places, Eigen::all);
        const double variance = (profiles.rowwise() - profiles.colwise().mean()).squaredNorm() / profiles.rows();

        const std::vector<int> candidates = columnsToTry(found.rule);
        std::vector<Group> divided(candidates.size());
        parallelFor(static_cast<int>(candidates.size()),
                    [&](int at) { divided[at] = divideOn(found, candidates[at], profiles, variance); });
        for (const Group& candidate : divided) {
            if (candidate.division.gain > found.division.gain) {
                found.division = candidate.division;
                found.contrast = candidate.contrast;
            }
        }
        return found;
    }

private:
    /// A model must look at a column to switch on it, so in a wide table the most used ones are enough.
    std::vector<int> columnsToTry(const Rule& rule) const {
        constexpr std::size_t mostColumns = 60;
        const Vector use = profiles_.colwise().sum();
        std::vector<int> columns = allRows(table_.columnCount());
        std::erase_if(columns, [&](int column) {
            const bool fitsInRule = rule.with({.column = column}).conditions.size() <= mostConditions;
            return use[column] <= 0 || !fitsInRule || table_.column(column).type() == ColumnType::Text;
        });
        std::ranges::stable_sort(columns, std::greater(), [&](int column) { return use[column]; });
        columns.resize(std::min(columns.size(), mostColumns));
        return columns;
    }

    /// Returns only the division and its contrast.
    Group divideOn(const Group& group, int column, const Matrix& profiles, double variance) const {
        std::vector<int> ruleColumns{column};
        for (const Condition& condition : group.rule.conditions) {
            ruleColumns.push_back(condition.column);
        }
        Rows tableRows;
        for (const int place : group.places) {
            tableRows.push_back(rows_[place]);
        }
        const ColumnBins bins(table_, column, tableRows);
        // Between groups drawn by chance, the gain is about the variance for each free choice.
        const double leastGain = variance * (20 + 3 * bins.freedom());

        Group best;
        double bestGain = 0;
        best.division = bins.bestDivision(profiles, leastRows_, [&](const GroupSum& left, const GroupSum& right) {
            const Eigen::VectorXd difference = profileWithout(left, ruleColumns) - profileWithout(right, ruleColumns);
            const double gain = difference.squaredNorm() * left.rows * right.rows / (left.rows + right.rows);
            if (gain <= leastGain) {
                return 0.0;
            }
            if (gain > bestGain) {
                bestGain = gain;
                best.contrast = difference.cwiseAbs().sum() / 2;
            }
            return gain;
        });
        return best;
    }

    const Table& table_;
    RowSpan rows_;
    const Matrix& profiles_;
    double leastRows_;
};

} // namespace

std::vector<Rule> findSegmentRules(const Table& table, RowSpan rows, const Matrix& profiles, double leastContrast) {
    const GroupSearch search(table, rows, profiles);
    std::vector<Group> groups{search.group({}, allRows(static_cast<int>(rows.size())))};
    while (groups.size() < mostSegments) {
        const auto sharpest = std::ranges::max_element(groups, {}, &Group::contrast);
        if (sharpest->contrast < leastContrast) {
            break;
        }
        leastContrast = std::max(leastContrast, leastShareOfSharpest * sharpest->contrast);
        const Group parent = std::move(*sharpest);
        *sharpest = search.group(parent.rule.with(parent.division.left), parent.places);
        groups.insert(sharpest + 1, search.group(parent.rule.with(parent.division.right), parent.places));
    }
    std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group.places.size(); });
    std::vector<Rule> rules(groups.size());
    std::ranges::transform(groups, rules.begin(), &Group::rule);
    return rules;
}

} // namespace tabscope
