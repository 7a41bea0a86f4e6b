#pragma once

#include "engine/table/values/value_format.h"

namespace tabscope {

/// A time of day or a duration.
struct ClockTime {
    double seconds = 0;       ///< With 4:30 taken as hours and minutes.
    bool twoParts = false;    ///< It is of the form 4:30, which may also be minutes and seconds.
    bool hasFraction = false; ///< As in 4:30.5.

    double in(ClockUnit unit) const { return seconds / (unit == ClockUnit::Hours || twoParts ? 3600 : 60); }
};

/// Reads 14:30, 1:23:45.6, 2:30 PM, 14h30, 9時30分, 1h 30m, PT1H30M and "2 days 03:00:00".
/// A single number with a unit, such as "90 min", is a quantity instead.
std::optional<ClockTime> scanClock(std::string_view text);

/// Moves a marker that stands before the time, as in 午後3時, to the end as "am" or "pm".
std::string withMeridiemLast(std::string text);

} // namespace tabscope
