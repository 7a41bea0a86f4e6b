#include "engine/formats/sheets/cell_styles.h"

#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace tabscope {
namespace {

/// A format without its literal text, colours and locales.
std::string placeholdersOf(std::string_view format) {
    std::string letters;
    for (std::size_t at = 0; at < format.size() && format[at] != ';'; ++at) {
        const char c = format[at];
        if (c == '"' || c == '[') {
            const std::size_t end = std::min(format.find(c == '"' ? '"' : ']', at + 1), format.size());
            const std::string inside = folded(format.substr(at + 1, end - at - 1));
            const bool elapsedTime = c == '[' && !inside.empty() && inside.find_first_not_of("hms") == inside.npos;
            letters += elapsedTime ? "h:" : "";
            at = end;
        } else if (c == '\\' || c == '_' || c == '*') {
            ++at;
        } else {
            letters += c;
        }
    }
    return folded(letters);
}

std::string twoDigits(std::int64_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace

CellStyle styleOfFormat(std::string_view format) {
    const std::string letters = placeholdersOf(format);
    const auto hasAny = [&](const char* wanted) { return letters.find_first_of(wanted) != std::string::npos; };
    if (letters.size() > 1 && letters.size() < 30 && letters.find_first_not_of('0') == std::string::npos) {
        return {CellStyle::Kind::Number, static_cast<int>(letters.size())};
    }
    if (letters.find("general") != std::string::npos || letters.find("standard") != std::string::npos) {
        return {};
    }
    if (hasAny("yd") || (hasAny("m") && !hasAny("hs0#"))) {
        return {CellStyle::Kind::Date};
    }
    return {hasAny("hs") && hasAny(":m") ? CellStyle::Kind::TimeOfDay : CellStyle::Kind::Number};
}

CellStyle builtInStyle(int format) {
    const auto within = [&](int first, int last) { return format >= first && format <= last; };
    if (within(18, 21) || within(32, 33) || within(45, 47)) {
        return {CellStyle::Kind::TimeOfDay};
    }
    return {within(14, 22) || within(27, 36) || within(50, 58) ? CellStyle::Kind::Date : CellStyle::Kind::Number};
}

std::string spellNumberCell(std::string_view digits, const CellStyle& style, bool datesFrom1904) {
    constexpr double day = 86400;
    constexpr double calendarDays = 2958466; // Up to the end of the year 9999.
    const double number = parseNumber(digits, DecimalMark::Point);
    if (std::isnan(number)) {
        return std::string(digits);
    }
    const bool inCalendar = number >= 0 && number < calendarDays;
    if (style.kind == CellStyle::Kind::Date && inCalendar) {
        // The 1900 calendar counts a 29 February that never was.
        const double daysTo1970 = datesFrom1904 ? 24107 : number < 61 ? 25568 : 25569;
        return formatDate(std::round((number - daysTo1970) * day));
    }
    if (style.kind == CellStyle::Kind::TimeOfDay && std::abs(number) < calendarDays) {
        return clockText(number);
    }
    if (std::ranges::all_of(digits, isDigit)) {
        return std::string(std::max<std::ptrdiff_t>(0, style.paddedDigits - std::ssize(digits)), '0').append(digits);
    }
    // A spreadsheet works to 15 digits: what was typed as 0.3 may be stored as 0.30000000000000004.
    std::array<char, 32> rounded{};
    const char* end = std::to_chars(rounded.begin(), rounded.end(), number, std::chars_format::scientific, 14).ptr;
    return formatNumber(parseNumber({rounded.data(), end}, DecimalMark::Point));
}

std::string clockText(double days) {
    const std::int64_t milliseconds = std::llround(std::abs(days) * 86'400'000);
    const std::int64_t seconds = milliseconds / 1000;
    const std::string fraction = formatNumber(static_cast<double>(milliseconds % 1000) / 1000).substr(1);
    return (days < 0 ? "-" : "") + twoDigits(seconds / 3600) + ":" + twoDigits(seconds / 60 % 60) + ":" +
           twoDigits(seconds % 60) + fraction;
}

} // namespace tabscope
