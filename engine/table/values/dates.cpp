#include "engine/table/values/dates.h"

#include "engine/table/values/date_parts.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <limits>

namespace tabscope {
namespace {

constexpr double noDate = std::numeric_limits<double>::quiet_NaN();
constexpr int secondsPerDay = 86400;

double secondsOf(DatePart year, DatePart month, DatePart day, double time, int lastShortYear) {
    if ((year.digits != 2 && year.digits != 4) || month.digits > 2 || day.digits > 2) {
        return noDate;
    }
    const int fullYear = year.digits == 4 ? year.value : lastShortYear - (lastShortYear - year.value) % 100;
    const auto date = std::chrono::year(fullYear) / month.value / day.value;
    if (!date.ok() || fullYear < 1000) {
        return noDate;
    }
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * secondsPerDay + time;
}

DateReadings inAnyOrder(double seconds) {
    return {false, seconds, seconds, seconds};
}

DateReadings withNamedMonth(const DateParts& parts, int lastShortYear) {
    const DatePart month{parts.month, 2};
    const DatePart first = parts.numbers[0];
    const DatePart second = parts.numbers[1];
    if (parts.count == 1 && first.digits == 4) {
        return inAnyOrder(secondsOf(first, month, {1, 1}, parts.time, lastShortYear));
    }
    if (parts.count != 2) {
        return inAnyOrder(noDate);
    }
    return inAnyOrder(first.digits == 4 ? secondsOf(first, month, second, parts.time, lastShortYear)
                                        : secondsOf(second, month, first, parts.time, lastShortYear));
}

DateReadings withNumberedMonth(const DateParts& parts, int lastShortYear) {
    const auto [first, second, third] = parts.numbers;
    if (parts.count == 1 && first.digits == 8) {
        const int digits = first.value;
        return inAnyOrder(
            secondsOf({digits / 10000, 4}, {digits / 100 % 100, 2}, {digits % 100, 2}, parts.time, lastShortYear));
    }
    if (parts.count == 2 && parts.separator != '.' && parts.separator != ' ') {
        const auto [year, month] = first.digits == 4 ? std::pair(first, second) : std::pair(second, first);
        const bool plausible = year.value >= 1900 && year.value < 2100 && (month.digits == 2 || parts.separator != '-');
        return inAnyOrder(plausible ? secondsOf(year, month, {1, 1}, parts.time, lastShortYear) : noDate);
    }
    if (parts.count != 3) {
        return inAnyOrder(noDate);
    }
    if (first.digits == 4) {
        return inAnyOrder(secondsOf(first, second, third, parts.time, lastShortYear));
    }
    // 1.2.10 is more likely a version or a code.
    const bool padded = first.digits == 2 && second.digits == 2;
    if (third.digits == 2 && parts.separator != '/' && (!padded || parts.separator == ' ')) {
        return inAnyOrder(noDate);
    }
    return {true, secondsOf(third, second, first, parts.time, lastShortYear),
            secondsOf(third, first, second, parts.time, lastShortYear),
            secondsOf(first, second, third, parts.time, lastShortYear)};
}

std::chrono::sys_seconds timePoint(double seconds) {
    constexpr double endOfYear9999 = 253'402'300'799;
    const double bounded = std::isnan(seconds) ? 0 : std::clamp(std::floor(seconds), -endOfYear9999, endOfYear9999);
    return std::chrono::sys_seconds(std::chrono::seconds(static_cast<std::int64_t>(bounded)));
}

/// The number that the text is, or -1 unless it is nothing but `fewest` to `most` digits.
int numberOfDigits(std::string_view text, std::size_t fewest, std::size_t most) {
    int number = -1;
    if (text.size() >= fewest && text.size() <= most && std::ranges::all_of(text, isDigit)) {
        std::from_chars(text.data(), text.data() + text.size(), number);
    }
    return number;
}

/// Aug-24, Aug '24 or Aug24.
std::optional<WrittenMonth> scanNamedMonth(std::string_view text) {
    const int year = numberOfDigits(text.substr(text.size() - 2), 2, 2);
    const std::string_view start = text.substr(0, text.size() - 2);
    const std::string name(start.substr(0, start.find_last_not_of("-/.' ") + 1));
    if (year < 0 || std::ranges::any_of(name, isDigit)) {
        return std::nullopt;
    }
    const std::optional<DateParts> parts = splitDate(name + " 2000");
    return parts && parts->month > 0 ? std::optional(WrittenMonth{parts->month, year}) : std::nullopt;
}

std::optional<WrittenMonth> scanNumberedMonth(std::string_view text) {
    const std::size_t mark = text.find_first_of("./M");
    const bool marked = mark != std::string_view::npos;
    const std::string_view first = text.substr(0, marked ? mark : 4);
    const std::string_view second = text.substr(marked ? mark + 1 : 4);
    const bool shortYear = marked && text[mark] == '/';
    WrittenMonth found;
    if (shortYear) {
        found = {numberOfDigits(first, 2, 2), numberOfDigits(second, 2, 2)};
    } else if (first.size() == 4) {
        found = {numberOfDigits(second, 2, 2), numberOfDigits(first, 4, 4)};
    } else {
        found = {numberOfDigits(first, 1, 2), numberOfDigits(second, 4, 4)};
    }
    const bool plausibleYear = shortYear ? found.year >= 0 : found.year >= 1900 && found.year < 2100;
    return found.month >= 1 && found.month <= 12 && plausibleYear ? std::optional(found) : std::nullopt;
}

std::optional<DateReadings> scanFullDate(std::string_view text, const CellRules& rules) {
    std::optional<DateParts> parts = splitDate(text);
    if (!parts) {
        return std::nullopt;
    }
    if (parts->utcOffset && rules.utcOffset) {
        parts->time += (*rules.utcOffset - *parts->utcOffset) * 60.0;
    }
    DateReadings readings =
        parts->month > 0 ? withNamedMonth(*parts, rules.lastShortYear) : withNumberedMonth(*parts, rules.lastShortYear);
    if (std::isnan(readings.dayFirst) && std::isnan(readings.monthFirst) && std::isnan(readings.yearFirst)) {
        return std::nullopt;
    }
    readings.shortYear = std::ranges::all_of(parts->numbers, [](DatePart number) { return number.digits <= 2; });
    readings.utcOffset = parts->utcOffset;
    return readings;
}

/// 45356 or 45356.75.
std::optional<DateReadings> scanDayCount(std::string_view text) {
    constexpr double dayCountOf1970 = 25'569;
    const bool fiveDigits = numberOfDigits(text.substr(0, text.find_first_of(".,")), 5, 5) >= 10'000;
    const double days = fiveDigits ? parseNumber(text, DecimalMark::Point) : noDate;
    return std::isnan(days) ? std::nullopt
                            : std::optional(inAnyOrder(std::round((days - dayCountOf1970) * secondsPerDay)));
}

bool standsForNoDate(double seconds, const CellRules& rules) {
    const int year = yearOf(seconds);
    return year <= rules.missingUntilYear || year >= rules.missingFromYear;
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

std::optional<WrittenMonth> scanMonth(std::string_view text) {
    if (text.size() < 5 || text.size() > 16 || !isDigit(text.back())) {
        return std::nullopt;
    }
    return isDigit(text.front()) ? scanNumberedMonth(text) : scanNamedMonth(text);
}

std::optional<DateReadings> scanDate(std::string_view text, const CellRules& rules) {
    if (const std::optional<DateReadings> readings = scanFullDate(text, rules)) {
        return readings;
    }
    const std::optional<WrittenMonth> written = rules.months ? scanMonth(text) : std::nullopt;
    if (!written) {
        return rules.dayCounts ? scanDayCount(text) : std::nullopt;
    }
    const DatePart year{written->year, written->year < 100 ? 2 : 4};
    DateReadings readings = inAnyOrder(secondsOf(year, {written->month, 2}, {1, 1}, 0, rules.lastShortYear));
    readings.shortYear = year.digits == 2;
    return readings;
}

std::optional<double> parseDate(std::string_view text, DateOrder order, const CellRules& rules) {
    const std::optional<DateReadings> readings = scanDate(text, rules);
    const double seconds = readings ? readings->in(order) : noDate;
    return std::isnan(seconds) || standsForNoDate(seconds, rules) ? std::nullopt : std::optional(seconds);
}

bool isPlaceholderDate(std::string_view text, DateOrder order, const CellRules& rules) {
    const std::optional<DateReadings> readings = scanDate(text, rules);
    return readings && !std::isnan(readings->in(order)) && standsForNoDate(readings->in(order), rules);
}

int yearOf(double seconds) {
    return static_cast<int>(
        std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(timePoint(seconds))).year());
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
    constexpr double limit = 2.5e11; // Saved models have learned the month and weekday that this gives the year 9999.
    const auto point = timePoint(std::clamp(seconds, -limit, limit));
    const auto day = std::chrono::floor<std::chrono::days>(point);
    if (part == CalendarPart::Month) {
        return static_cast<int>(static_cast<unsigned>(std::chrono::year_month_day(day).month())) - 1;
    }
    return part == CalendarPart::Weekday ? static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1
                                         : static_cast<int>((point - day).count() / 3600);
}

} // namespace tabscope
