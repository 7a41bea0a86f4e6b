#pragma once

#include <string>
#include <string_view>

namespace tabscope {

/// How a statistics program counts time. Only a variable's display format says that its numbers are dates.
enum class TimeScale {
    None,
    ClockSeconds,
    SecondsFrom1582,
    MillisecondsFrom1960,
    SecondsFrom1960,
    DaysFrom1960,
    WeeksFrom1960,
    MonthsFrom1960,
    QuartersFrom1960,
    HalfYearsFrom1960,
};

TimeScale spssTimeScale(std::string_view format);
TimeScale stataTimeScale(std::string_view format);
TimeScale sasTimeScale(std::string_view format);

/// An ISO date or a time. Empty if the value is outside the years 1 to 9999.
std::string spellTime(double value, TimeScale scale);

} // namespace tabscope
