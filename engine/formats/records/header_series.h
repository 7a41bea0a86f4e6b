#pragma once

#include "engine/formats/records/record.h"

namespace tabscope {

/// How much a record's numbers look like column names: 0, 1, 2, or years, or wavelengths.
enum class Series { None, Possible, Even };
Series seriesIn(Fields record);

/// Whether the text is a year from 1900 to 2099, or a date.
bool isPeriod(std::string_view text);

/// Joins a header with a line of years or dates below it: "sales", "sales" above 2023, 2024 give "sales 2023" and
/// "sales 2024". An empty name continues the one on its left. Returns nothing unless the header needs that line.
std::vector<std::string> namesWithPeriods(Fields header, Fields periods);

} // namespace tabscope
