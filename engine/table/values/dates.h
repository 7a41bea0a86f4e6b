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

    double in(DateOrder order) const;
};
/// Empty if the text is a date in no order.
std::optional<DateReadings> scanDate(std::string_view text);

/// Seconds since 1970, from a date with or without a time of day. A time zone is accepted and the local time kept.
std::optional<double> parseDate(std::string_view text, DateOrder order);
/// 2024-01-03, or 2024-01-03 09:30:00 unless it is midnight.
std::string formatDate(double seconds);

enum class CalendarPart { Month, Weekday, Hour };
/// From 0: January, Monday or midnight.
int calendarValue(double seconds, CalendarPart part);

} // namespace tabscope
