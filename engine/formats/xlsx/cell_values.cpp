#include "engine/formats/xlsx/cell_values.h"

#include "engine/core/number_text.h"
#include "engine/table/table.h"
#include "engine/table/values/clock_times.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/quantities.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tabscope {
namespace {

/// The digits before any exponent.
std::string mantissaDigits(std::string_view number) {
    std::string digits;
    std::ranges::copy_if(number.substr(0, number.find_first_of("eE")), std::back_inserter(digits), isDigit);
    return digits;
}

std::string significantDigits(std::string_view number) {
    std::string digits = mantissaDigits(number);
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.erase(0, digits.find_first_not_of('0'));
}

/// Whether the text is only digits and their marks. A unit, a currency or the zeros of 0042 would be lost.
bool isBareNumber(std::string_view text) {
    for (const std::string_view space : {"\u00A0", "\u202F"}) {
        if (const std::size_t at = text.find(space); at != std::string_view::npos) {
            return isBareNumber(text.substr(0, at)) && std::ranges::all_of(text.substr(at), [&](char c) {
                       return isDigit(c) || c == '.' || c == ',' || space.find(c) != std::string_view::npos;
                   });
        }
    }
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const bool isCode = text.starts_with('+') || (text.size() > 1 && text[0] == '0' && isDigit(text[1]));
    return !isCode && std::ranges::any_of(text, isDigit) &&
           text.find_first_not_of("0123456789.,' eE+-") == std::string_view::npos;
}

/// The digits of `text` with a decimal point, if a double holds them all.
std::optional<std::string> exactDigits(std::string_view text, double value) {
    constexpr std::size_t mostDigitsInDouble = 17;
    const std::string typed = significantDigits(text);
    if (std::string shortest = formatNumber(value); significantDigits(shortest) == typed) {
        return shortest;
    }
    if (typed.empty() || typed.size() > mostDigitsInDouble) {
        return std::nullopt;
    }
    std::array<char, 32> buffer{};
    const int decimals = static_cast<int>(typed.size()) - 1;
    char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::scientific, decimals).ptr;
    std::string longer(buffer.data(), end);
    return significantDigits(longer) == typed ? std::optional(std::move(longer)) : std::nullopt;
}

std::optional<WorkbookNumber> bareNumber(std::string_view text, double value) {
    // Spreadsheets show 15 digits, and turn further ones into zeros. A longer whole number is likely an identifier.
    constexpr double tooLong = 1e15;
    constexpr double shownWithExponent = 1e11;
    constexpr int mostDecimalsInFormat = 30;
    const bool hasExponent = text.find_first_of("eE") != std::string_view::npos;
    if (!std::isfinite(value) || !isBareNumber(text) || (!hasExponent && std::abs(value) >= tooLong)) {
        return std::nullopt;
    }
    const std::optional<std::string> digits = exactDigits(text, value);
    if (!digits || hasExponent) {
        return digits ? std::optional(WorkbookNumber{*digits}) : std::nullopt;
    }
    // The general format would drop final zeros, and show a large number with an exponent.
    const std::size_t wholeDigits = mantissaDigits(fixedText(std::trunc(value), 0)).size();
    const int decimals = static_cast<int>(mantissaDigits(text).size()) - static_cast<int>(wholeDigits);
    if (decimals > 0 && decimals <= mostDecimalsInFormat && text.ends_with('0')) {
        return WorkbookNumber{*digits, "0." + std::string(decimals, '0')};
    }
    return WorkbookNumber{*digits, decimals == 0 && std::abs(value) >= shownWithExponent ? "0" : ""};
}

/// A date cell has no time zone, and we read no fractions of a second.
bool endsWithPlainTime(std::string_view text) {
    const std::size_t time = text.find(':');
    return time == std::string_view::npos ||
           text.find_first_not_of("0123456789: AaPpMm", time) == std::string_view::npos;
}

std::optional<WorkbookNumber> workbookDate(const Column& column, int row) {
    constexpr double day = 86400;
    constexpr double daysTo1970 = 25569;
    constexpr double firstSafeDay = 61; // Spreadsheets disagree about the days before March 1900.
    const std::string_view text = column.text(row);
    const bool isMonth = scanMonth(text).has_value();
    if (column.isAmbiguous() || isMonth || !endsWithPlainTime(text)) {
        return std::nullopt;
    }
    // A date that stands for "none", such as 9999-12-31, is a gap to the column but still a date to its owner.
    const std::optional<double> seconds =
        column.isGap(row) ? parseDate(text, column.format().dateOrder) : column.number(row);
    const double days = seconds.value_or(NAN) / day + daysTo1970;
    if (std::isnan(days) || days < firstSafeDay) {
        return std::nullopt;
    }
    const bool hasTime = days != std::floor(days) || text.find(':') != std::string_view::npos;
    return WorkbookNumber{formatNumber(days), hasTime ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd"};
}

/// Only 1:23:45, since 4:30 may be hours or minutes.
std::optional<WorkbookNumber> workbookTime(std::string_view text) {
    constexpr double day = 86400;
    const bool plain = text.find_first_not_of("0123456789:") == std::string_view::npos;
    const std::optional<ClockTime> time = plain ? scanClock(text) : std::nullopt;
    return time && !time->twoParts ? std::optional(WorkbookNumber{formatNumber(time->seconds / day), "[h]:mm:ss"})
                                   : std::nullopt;
}

} // namespace

std::optional<WorkbookNumber> workbookNumber(std::string_view text) {
    ScannedNumber number;
    if (!scanNumber(text, number) || number.ambiguous || formatNumber(number.value) != text) {
        return std::nullopt;
    }
    return bareNumber(text, number.value);
}

std::optional<WorkbookNumber> workbookNumber(const Column& column, int row) {
    if (column.type() == ColumnType::Date) {
        return workbookDate(column, row);
    }
    const std::string_view text = column.text(row);
    if (column.type() == ColumnType::Number) {
        const ValueFormat& format = column.format();
        if (format.rules.clock != ClockUnit::None && text.find(':') != std::string_view::npos) {
            return workbookTime(text);
        }
        // Not `column.number`, which may be in another unit or a gap by the column's rules.
        return bareNumber(
            text, readNumber(text, {.decimal = format.decimal, .rules = {.bothMarks = format.rules.bothMarks}}));
    }
    return workbookNumber(text);
}

} // namespace tabscope
