#include "engine/table/values/dates.h"

#include "engine/table/values/date_parts.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <limits>

namespace tabscope {
namespace {

constexpr double noDate = std::numeric_limits<double>::quiet_NaN();
constexpr int secondsPerDay = 86400;

double secondsOf(DatePart year, DatePart month, DatePart day, double time) {
    if ((year.digits != 2 && year.digits != 4) || month.digits > 2 || day.digits > 2) {
        return noDate;
    }
    // Two-digit years run from 1950 to 2049.
    const int fullYear = year.digits == 4 ? year.value : year.value + (year.value < 50 ? 2000 : 1900);
    const auto date = std::chrono::year(fullYear) / month.value / day.value;
    if (!date.ok() || fullYear < 1000) {
        return noDate;
    }
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * secondsPerDay + time;
}

DateReadings inAnyOrder(double seconds) {
    return {false, seconds, seconds, seconds};
}

DateReadings withNamedMonth(const DateParts& parts) {
    const DatePart month{parts.month, 2};
    const DatePart first = parts.numbers[0];
    const DatePart second = parts.numbers[1];
    if (parts.count == 1 && first.digits == 4) {
        return inAnyOrder(secondsOf(first, month, {1, 1}, parts.time));
    }
    if (parts.count != 2) {
        return inAnyOrder(noDate);
    }
    return inAnyOrder(first.digits == 4 ? secondsOf(first, month, second, parts.time)
                                        : secondsOf(second, month, first, parts.time));
}

DateReadings withNumberedMonth(const DateParts& parts) {
    const auto [first, second, third] = parts.numbers;
    if (parts.count == 1 && first.digits == 8) {
        const int digits = first.value;
        return inAnyOrder(secondsOf({digits / 10000, 4}, {digits / 100 % 100, 2}, {digits % 100, 2}, parts.time));
    }
    if (parts.count == 2 && parts.separator != '.' && parts.separator != ' ') {
        const auto [year, month] = first.digits == 4 ? std::pair(first, second) : std::pair(second, first);
        const bool plausible = year.value >= 1900 && year.value < 2100 && (month.digits == 2 || parts.separator != '-');
        return inAnyOrder(plausible ? secondsOf(year, month, {1, 1}, parts.time) : noDate);
    }
    if (parts.count != 3) {
        return inAnyOrder(noDate);
    }
    if (first.digits == 4) {
        return inAnyOrder(secondsOf(first, second, third, parts.time));
    }
    // 1.2.10 is more likely a version or a code.
    const bool padded = first.digits == 2 && second.digits == 2;
    if (third.digits == 2 && parts.separator != '/' && (!padded || parts.separator == ' ')) {
        return inAnyOrder(noDate);
    }
    return {true, secondsOf(third, second, first, parts.time), secondsOf(third, first, second, parts.time),
            secondsOf(first, second, third, parts.time)};
}

std::chrono::sys_seconds timePoint(double seconds) {
    constexpr double limit = 2.5e11; // Within the years that the calendar can hold.
    const double bounded = std::isnan(seconds) ? 0 : std::clamp(std::floor(seconds), -limit, limit);
    return std::chrono::sys_seconds(std::chrono::seconds(static_cast<std::int64_t>(bounded)));
}

} // namespace

double DateReadings::in(DateOrder order) const {
    switch (order) {
    case DateOrder::DayFirst:
        return dayFirst;
    case DateOrder::MonthFirst:
        return monthFirst;
    case DateOrder::YearFirst:
        return yearFirst;
    case DateOrder::Unknown:
        break;
    }
    return std::isnan(monthFirst) ? dayFirst : monthFirst;
}

std::optional<DateReadings> scanDate(std::string_view text) {
    const std::optional<DateParts> parts = splitDate(text);
    if (!parts) {
        return std::nullopt;
    }
    const DateReadings readings = parts->month > 0 ? withNamedMonth(*parts) : withNumberedMonth(*parts);
    if (std::isnan(readings.dayFirst) && std::isnan(readings.monthFirst) && std::isnan(readings.yearFirst)) {
        return std::nullopt;
    }
    return readings;
}

std::optional<double> parseDate(std::string_view text, DateOrder order) {
    const std::optional<DateReadings> readings = scanDate(text);
    return readings && !std::isnan(readings->in(order)) ? std::optional(readings->in(order)) : std::nullopt;
}

std::string formatDate(double seconds) {
    const auto point = timePoint(seconds);
    const auto day = std::chrono::floor<std::chrono::days>(point);
    const std::chrono::year_month_day date(day);
    const auto time = static_cast<int>((point - day).count());
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02u %02d:%02d:%02d", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), time / 3600, time / 60 % 60,
                  time % 60);
    const std::string_view whole = text.data();
    return std::string(time == 0 ? whole.substr(0, whole.find(' ')) : whole);
}

int calendarValue(double seconds, CalendarPart part) {
    const auto point = timePoint(seconds);
    const auto day = std::chrono::floor<std::chrono::days>(point);
    if (part == CalendarPart::Month) {
        return static_cast<int>(static_cast<unsigned>(std::chrono::year_month_day(day).month())) - 1;
    }
    return part == CalendarPart::Weekday ? static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1
                                         : static_cast<int>((point - day).count() / 3600);
}

} // namespace tabscope
