#pragma once

#include "engine/table/table.h"

#include <limits>
#include <set>

namespace tabscope {

/// A test of one column, in the table's own values.
struct Condition {
    int column = 0;
    // For a number or a date: low <= value < high.
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    // For a category: the levels that pass or, if `passesOtherLevels`, those that do not.
    std::set<std::string, std::less<>> levels;
    bool passesOtherLevels = true;
    bool passesGaps = true;

    bool holdsFor(const Column& cells, int row) const;
};

/// Conditions that must all hold, at most one for each column.
struct Rule {
    std::vector<Condition> conditions;

    /// This rule, narrowed by one more condition.
    [[nodiscard]] Rule with(const Condition& condition) const;
    bool holdsFor(const Table& table, int row) const;
    /// Such as "Contract is Month-to-month and tenure < 12".
    Message describe(const Table& table) const;
};

/// The number with the fewest digits that is above `below` and at most `above`.
double roundestBetween(double below, double above);

} // namespace tabscope
