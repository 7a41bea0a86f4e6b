#pragma once

#include "engine/table/values/value_format.h"

#include <optional>
#include <string>
#include <string_view>

namespace tabscope {

/// A date in each order in which it can be read.
struct DateReadings {
    bool needsOrder = false;
    /// Seconds since 1970; NaN where the order gives no date. All the same unless `needsOrder`.
    double dayFirst = 0, monthFirst = 0, yearFirst = 0;
    bool shortYear = false;       ///< The year has two digits.
    std::optional<int> utcOffset; ///< In minutes, if the text states a zone.

    double in(DateOrder order) const;
};
/// Empty if the text is a date in no order.
std::optional<DateReadings> scanDate(std::string_view text, const CellRules& rules = {});

/// A month that by itself could also be a number or a day: 08.2024, 2024.08, 2024M08, 202408, Aug-24 or 08/24.
struct WrittenMonth {
    int month = 0; ///< From 1.
    int year = 0;  ///< As written, so perhaps with two digits.
};
std::optional<WrittenMonth> scanMonth(std::string_view text);

/// Seconds since 1970, from a date with or without a time of day. Empty also for a placeholder such as 9999-12-31.
std::optional<double> parseDate(std::string_view text, DateOrder order, const CellRules& rules = {});
/// Whether the text is a date that stands for "no date" under the rules.
bool isPlaceholderDate(std::string_view text, DateOrder order, const CellRules& rules);
int yearOf(double seconds);
/// 2024-01-03, or 2024-01-03 09:30:00 unless it is midnight.
std::string formatDate(double seconds);

enum class CalendarPart { Month, Weekday, Hour };
/// From 0: January, Monday or midnight.
int calendarValue(double seconds, CalendarPart part);

} // namespace tabscope
