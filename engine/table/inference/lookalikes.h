#pragma once

#include "engine/table/inference/corrections.h"
#include "engine/table/inference/levels.h"

namespace tabscope {

// Columns whose cells look like numbers, but are something else.

/// Digits that name things: postcodes with leading zeros, or identifiers too long for a double.
bool areCodes(const NumberEvidence& numbers);
/// Long codes that a spreadsheet has rounded, as in 1.24E+15.
bool areRoundedCodes(const ColumnFacts& column, const NumberEvidence& numbers);
/// 20240103 and the like, in every row.
bool areCompactDates(const Cells& cells, const NumberEvidence& numbers);

/// Whether the numbers are in the range that spreadsheets count for the days of 1968 to 2064.
bool couldBeDayCounts(const NumberEvidence& numbers);
bool isNamedLikeDates(const ColumnFacts& column);

/// The first cell, if the column holds months such as 08.2024 or Aug-24.
std::optional<Sighting> findMonths(const Cells& cells);

/// A cell such as 3.10, if a column of numbers counts versions or clauses, in which 3.10 comes after 3.9.
std::optional<Sighting> findVersions(const ColumnFacts& column, const NumberEvidence& numbers);
/// Whether 3.1 and 3.10 differ in a column of labels. This takes less evidence than doubting that a column is numbers.
bool trailingZerosMatter(const ColumnFacts& column, std::span<const Spellings::Entry> spellings);

} // namespace tabscope
