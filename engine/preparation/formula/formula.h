#pragma once

#include "engine/preparation/tallies.h"
#include "engine/table/table.h"

namespace tabscope {

// Formulas over a table's columns: see docs/reference/formulas.md. A row's value depends on that row alone.
// These functions throw a FormulaError.

/// The formula's values, as a column of numbers, dates or labels. A condition gives 1 or 0.
Column computeColumn(std::string name, std::string_view formula, const Table& table, Tallies& tallies);

/// For each row 0 if the condition is false, NaN if a gap leaves it open, and otherwise another number.
std::vector<double> computeCondition(std::string_view formula, const Table& table, Tallies& tallies);

/// Warns of each label that is compared with a column which never has it, and so is probably misspelt.
std::vector<Message> absentLabels(std::string_view formula, const Table& table);

/// Warns of each of `labels` that the column never has.
std::vector<Message> absentLabels(const Column& column, std::span<const std::string> labels);

} // namespace tabscope
