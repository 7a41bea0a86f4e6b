#pragma once

#include "engine/table/inference/corrections.h"

namespace tabscope {

/// The rules under which the column would be numbers, from the evidence of its cells as read literally.
CellRules chooseNumberRules(const ColumnFacts& column, const Evidence& literal);
/// Whether the rules could read any of the cells other than literally.
bool changesCells(const CellRules& rules, const Evidence& literal);
/// Tells the user what the rules did.
std::vector<Check> numberChecks(const ColumnFacts& column, const Evidence& literal, const ValueFormat& format);

/// Whether the cells are a short scale with a label on it, such as 0, 1, 2 and "3+".
bool areGrades(const Evidence& evidence);

} // namespace tabscope
