#pragma once

#include "engine/data/value_format.h"

#include <optional>
#include <string>
#include <string_view>

namespace tabscope {

/// Seconds since 1970, from a date with or without a time of day. A time zone is accepted and the local time kept.
std::optional<double> parseDate(std::string_view text, DateOrder order);
/// 2024-01-03, or 2024-01-03 09:30:00 unless it is midnight.
std::string formatDate(double seconds);

struct CalendarTime {
    int month = 0;   ///< From 0 for January.
    int weekday = 0; ///< From 0 for Monday.
    int hour = 0;
};
CalendarTime calendarTime(double seconds);

} // namespace tabscope
