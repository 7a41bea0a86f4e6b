#pragma once

#include "engine/table/table.h"

#include <span>

namespace tabscope {

/// The target of some rows, in the form in which the checks compare columns with it.
struct Outcomes {
    Rows rows; ///< Those that have a target.
    /// Each row's class, from 0; or for a quantity its rank, from 0 to 1, so that outliers do not decide.
    std::vector<double> values;
    int classes = 0; ///< 0 for a quantity.

    int size() const { return static_cast<int>(rows.size()); }
};

/// Numbers with at most ten different values count as classes.
Outcomes outcomesOf(const Column& target, RowSpan rows);

/// Each value's rank, from 0 to 1. Equal values share their mean rank.
std::vector<double> ranksOf(std::span<const double> values);

/// The share of the outcomes' variance that lies between groups of rows, beyond what chance puts there (the adjusted
/// R² of a one-way analysis of variance). It is 0 unless the F test is passed by a wide margin.
/// `groups` has a number from 0 for each outcome, or -1 to leave it out.
double shareExplained(const Outcomes& outcomes, std::span<const int> groups);

/// Numbers the different values of a column from 0, in their order. Returns each row's number, or -1 for a gap.
std::vector<int> valueNumbers(const Column& column, RowSpan rows);

/// How often each number from 0 occurs.
std::vector<int> tallyOf(std::span<const int> numbers);

} // namespace tabscope
