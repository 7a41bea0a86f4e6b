#include "engine/formats/statistics/time_scales.h"

#include "engine/formats/sheets/cell_styles.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/text.h"

#include <chrono>
#include <cmath>

namespace tabscope {
namespace {

constexpr double secondsInDay = 86400;
constexpr double secondsFrom1960To1970 = 3653 * secondsInDay;
constexpr double secondsFrom1582To1970 = 141428 * secondsInDay; // From 14 October, when the calendar changed.

bool startsWithAny(std::string_view format, std::initializer_list<std::string_view> starts) {
    const std::string lower = folded(format);
    return std::ranges::any_of(starts, [&](std::string_view start) { return lower.starts_with(start); });
}

/// A format such as DATE9. without its width, since formats that users define may start like the built-in ones.
bool isNamedAny(std::string_view format, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, folded(format.substr(0, format.find_last_not_of("0123456789.") + 1))) > 0;
}

double startOfMonth(double monthsFrom1960) {
    using namespace std::chrono;
    constexpr double farthest = 120'000;
    if (std::abs(monthsFrom1960) > farthest) {
        return NAN;
    }
    const year_month month = 1960y / January + months(static_cast<int>(std::floor(monthsFrom1960)));
    return static_cast<double>(sys_days(month / 1).time_since_epoch().count()) * secondsInDay;
}

double secondsFrom1970(double value, TimeScale scale) {
    constexpr double weeksInYear = 52; // Stata's last week takes the days that are left over.
    switch (scale) {
    case TimeScale::SecondsFrom1582:
        return value - secondsFrom1582To1970;
    case TimeScale::MillisecondsFrom1960:
        return value / 1000 - secondsFrom1960To1970;
    case TimeScale::SecondsFrom1960:
        return value - secondsFrom1960To1970;
    case TimeScale::DaysFrom1960:
        return value * secondsInDay - secondsFrom1960To1970;
    case TimeScale::WeeksFrom1960: {
        const double years = std::floor(value / weeksInYear);
        return startOfMonth(12 * years) + (value - years * weeksInYear) * 7 * secondsInDay;
    }
    case TimeScale::MonthsFrom1960:
        return startOfMonth(value);
    case TimeScale::QuartersFrom1960:
        return startOfMonth(3 * value);
    case TimeScale::HalfYearsFrom1960:
        return startOfMonth(6 * value);
    case TimeScale::None:
    case TimeScale::ClockSeconds:
        break;
    }
    return value;
}

} // namespace

TimeScale spssTimeScale(std::string_view format) {
    if (isNamedAny(format, {"date", "adate", "edate", "jdate", "sdate", "datetime", "ymdhms", "moyr", "qyr", "wkyr"})) {
        return TimeScale::SecondsFrom1582;
    }
    return isNamedAny(format, {"time", "dtime", "mtime"}) ? TimeScale::ClockSeconds : TimeScale::None;
}

TimeScale stataTimeScale(std::string_view format) {
    format.remove_prefix(std::min(format.find_first_not_of("%-"), format.size()));
    for (const auto& [start, scale] : {std::pair("tc", TimeScale::MillisecondsFrom1960),
                                       {"td", TimeScale::DaysFrom1960},
                                       {"d", TimeScale::DaysFrom1960},
                                       {"tw", TimeScale::WeeksFrom1960},
                                       {"tm", TimeScale::MonthsFrom1960},
                                       {"tq", TimeScale::QuartersFrom1960},
                                       {"th", TimeScale::HalfYearsFrom1960}}) {
        if (startsWithAny(format, {start})) {
            return scale;
        }
    }
    return TimeScale::None;
}

TimeScale sasTimeScale(std::string_view format) {
    if (isNamedAny(format, {"datetime", "dateampm", "dtdate", "dtmonyy", "mdyampm"}) ||
        startsWithAny(format, {"e8601dt", "b8601dt", "is8601dt", "e8601dz", "e8601dn", "nldatm"})) {
        return TimeScale::SecondsFrom1960;
    }
    if (isNamedAny(format, {"date", "julian", "monyy", "weekdate", "weekdatx", "worddate", "worddatx", "yymon"}) ||
        startsWithAny(format,
                      {"ddmmyy", "mmddyy", "mmyy", "yymm", "yyq", "e8601da", "b8601da", "is8601da", "nldate"})) {
        return TimeScale::DaysFrom1960;
    }
    const bool isTime = isNamedAny(format, {"time", "timeampm", "hhmm", "mmss", "e8601tm", "b8601tm", "is8601tm"});
    return isTime ? TimeScale::ClockSeconds : TimeScale::None;
}

std::string spellTime(double value, TimeScale scale) {
    constexpr double firstSecond = -62'135'596'800;
    constexpr double lastSecond = 253'402'300'799;
    const double seconds = secondsFrom1970(value, scale);
    if (std::isnan(seconds) || seconds < firstSecond || seconds > lastSecond) {
        return {};
    }
    return scale == TimeScale::ClockSeconds ? clockText(seconds / secondsInDay) : formatDate(std::round(seconds));
}

} // namespace tabscope
