#include "engine/table/values/numbers.h"

#include "engine/table/values/currencies.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <vector>

namespace tabscope {
namespace {

// Longer ones first. A single letter needs its space: 5m may be five million, and 2g a code.
constexpr auto units = std::to_array<std::string_view>(
    {"km/h", "kWh", "kcal", "kPa", "MPa", "bar", "mph", "rpm", "ppm", "lbs", "min", "°C", "°F",
     "℃",    "m²",  "kg",   "mg",  "lb",  "km",  "cm",  "mm",  "ml",  "mL",  "ms",  "kW", "Hz",
     " g",   " m",  " s",   " h",  " l",  " L",  " t",  " V",  " W",  "°",   "歳",  "個", "人"});
constexpr auto minusSigns = std::to_array<std::string_view>({"-", "▲", "△"});

bool toDouble(std::string_view text, double& value) {
    const char* end = text.data() + text.size();
    const auto result = fast_float::from_chars(text.data(), end, value);
    return result.ptr == end && result.ec != std::errc::invalid_argument;
}

/// Nearly every cell is of the form -12.5 or 12,5. With up to 15 digits, one division gives the nearest double.
bool scanPlain(std::string_view text, ScannedNumber& number) {
    static constexpr std::array<double, 16> powers{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool negative = text.front() == '-';
    const char* const first = text.data() + (negative ? 1 : 0);
    const char* const end = text.data() + text.size();
    if (end - first > 15) {
        return false;
    }
    const char* at = first;
    std::int64_t digits = 0;
    const auto readDigits = [&] {
        for (; at < end && isDigit(*at); ++at) {
            digits = digits * 10 + (*at - '0');
        }
    };
    readDigits();
    const auto whole = at - first;
    if (whole == 0) {
        return false;
    }
    if (at == end) {
        number.value = static_cast<double>(negative ? -digits : digits);
        number.digits = negative ? 0 : static_cast<int>(whole);
        number.leadingZero = !negative && whole > 1 && *first == '0';
        return true;
    }
    const char mark = *at++;
    readDigits();
    if (at != end || (mark != '.' && mark != ',')) {
        return false;
    }
    const auto decimals = end - first - whole - 1;
    number.grouped = static_cast<double>(negative ? -digits : digits);
    number.value = number.grouped / powers[decimals];
    number.mark = mark == '.' ? DecimalMark::Point : DecimalMark::Comma;
    number.ambiguous = decimals == 3 && whole <= 3 && *first != '0';
    return decimals > 0 || mark == '.';
}

/// Takes the sign, the currency and the percent sign off, and says whether the number is negative.
bool stripAffixes(std::string_view& text, ScannedNumber& number) {
    static constexpr std::array<std::string_view, 1> plus{"+"};
    static constexpr std::array<std::string_view, 1> percent{"%"};
    bool negative = false;
    bool hasSign = false;
    const auto stripSign = [&] {
        if (hasSign) {
            return;
        }
        if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
            text = trimmed(text.substr(1, text.size() - 2));
            negative = true;
        } else {
            negative = !stripAny(text, minusSigns, true).empty();
        }
        hasSign = negative || !stripAny(text, plus, true).empty();
    };
    stripSign();
    number.currency = stripCurrency(text, true);
    if (number.currency.empty()) {
        number.currency = stripCurrency(text, false);
    }
    if (number.currency.empty()) {
        number.unit = stripAny(text, units, false);
    }
    number.percent = number.currency.empty() && number.unit.empty() && !stripAny(text, percent, false).empty();
    stripSign();
    return negative || (!hasSign && !stripAny(text, minusSigns, false).empty());
}

/// Whether the digits are in groups of three, or in the Indian way of twos and a last three.
bool isGrouped(std::string_view whole, char separator) {
    std::vector<std::size_t> sizes{0};
    for (const char c : whole) {
        if (c == separator) {
            sizes.push_back(0);
        } else if (isDigit(c)) {
            ++sizes.back();
        } else {
            return false;
        }
    }
    const auto middleIs = [&](std::size_t size) {
        return std::all_of(sizes.begin() + 1, sizes.end() - 1, [&](std::size_t each) { return each == size; });
    };
    return sizes.front() >= 1 && sizes.front() <= 3 && whole.front() != '0' && sizes.back() == 3 &&
           (middleIs(3) || (separator == ',' && middleIs(2)));
}

std::optional<double> readWithMark(std::string_view text, char mark) {
    const std::size_t wholeEnd = std::min(text.find_first_of(std::string{mark, 'e', 'E'}), text.size());
    std::string digits(text.substr(0, wholeEnd));
    if (const std::size_t at = digits.find_first_not_of("0123456789"); at != std::string::npos) {
        const char separator = digits[at];
        if (std::string_view(".,' _").find(separator) == std::string_view::npos || !isGrouped(digits, separator)) {
            return std::nullopt;
        }
        std::erase(digits, separator);
    }
    digits += text.substr(wholeEnd);
    std::ranges::replace(digits, mark, '.');
    double value = 0;
    return toDouble(digits, value) ? std::optional(value) : std::nullopt;
}

bool scanMagnitude(std::string_view text, ScannedNumber& number) {
    if (text.empty() || (!isDigit(text.front()) && text.front() != '.' && text.front() != ',')) {
        number.value = std::numeric_limits<double>::infinity();
        return isAmong(folded(text), std::to_array<std::string_view>({"inf", "infinity", "∞"}));
    }
    const std::optional<double> point = readWithMark(text, '.');
    const std::optional<double> comma = readWithMark(text, ',');
    if (point && comma && *point != *comma) {
        const bool hasPoint = text.find('.') != std::string_view::npos;
        const bool settled = usesDecimalPoint(number.currency);
        number.mark = hasPoint || settled ? DecimalMark::Point : DecimalMark::Comma;
        number.ambiguous = !settled;
        number.value = number.mark == DecimalMark::Point ? *point : *comma;
        number.grouped = hasPoint ? *comma : *point;
    } else if (point || comma) {
        number.value = point ? *point : *comma;
        if (!point || !comma) {
            number.mark = point ? DecimalMark::Point : DecimalMark::Comma;
        }
    }
    return point || comma;
}

/// Full precision or an exponent, as programs write: 0.30000000000000004 or 1.5e-07.
bool scanScientific(std::string_view text, ScannedNumber& number) {
    if (!isDigit(text.back()) || !toDouble(text, number.value)) {
        return false;
    }
    if (text.find('.') != std::string_view::npos) {
        number.mark = DecimalMark::Point;
    } else if (std::ranges::all_of(text, isDigit)) {
        number.digits = static_cast<int>(text.size());
        number.leadingZero = text.front() == '0';
    }
    return true;
}

/// 750,- is a whole amount of money, and not minus 750.
void spellOutWholeAmount(std::string& text) {
    const std::size_t dash = text.find('-', 2);
    if (dash == std::string::npos || (text[dash - 1] != ',' && text[dash - 1] != '.') || !isDigit(text[dash - 2])) {
        return;
    }
    const std::size_t end = std::min(text.find_first_not_of('-', dash), text.size());
    if (end == text.size() || !isDigit(text[end])) {
        text.replace(dash, end - dash, "00");
    }
}

bool scanDecorated(std::string_view original, ScannedNumber& number) {
    if (std::string_view rest = original;
        isLetter(rest.front()) && (rest.front() | 0x20) != 'i' && stripCurrency(rest, true).empty()) {
        return false; // An ordinary word.
    }
    std::string plain = narrowed(trimmed(original));
    for (std::size_t at = 0; (at = plain.find("’", at)) != std::string::npos;) {
        plain.replace(at, std::string_view("’").size(), "'");
    }
    if (plain.size() > 3 && plain.starts_with("=\"") && plain.ends_with('"')) { // How exports protect codes.
        plain = plain.substr(2, plain.size() - 3);
    }
    spellOutWholeAmount(plain);
    std::string_view text = plain;
    if (!text.empty() && std::ranges::all_of(text, isDigit)) {
        return scanPlain(text, number) || scanScientific(text, number);
    }
    const bool negative = stripAffixes(text, number);
    if (!scanMagnitude(text, number)) {
        return false;
    }
    for (double* value : {&number.value, &number.grouped}) {
        *value = (negative ? -*value : *value) / (number.percent ? 100 : 1);
    }
    return true;
}

template <class Number>
std::string shortestDigits(Number number) {
    const Number size = std::abs(number);
    const bool fixed = size == 0 || (size >= Number(1e-5) && size < Number(1e15));
    std::array<char, 48> digits{};
    const auto format = fixed ? std::chars_format::fixed : std::chars_format::scientific;
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, format).ptr};
}

} // namespace

bool scanNumber(std::string_view text, ScannedNumber& number) {
    constexpr std::size_t longest = 400;
    number = {};
    if (text.empty() || text.size() > longest) {
        return false;
    }
    if (scanPlain(text, number)) {
        return true;
    }
    number = {};
    return scanScientific(text, number) || scanDecorated(text, number);
}

double parseNumber(std::string_view text, DecimalMark decimal) {
    ScannedNumber number;
    return scanNumber(text, number) && std::isfinite(number.value) ? number.with(decimal)
                                                                   : std::numeric_limits<double>::quiet_NaN();
}

bool isCurrencyDash(std::string_view text) {
    std::string_view rest = trimmed(text);
    const bool hasCurrency = !stripCurrency(rest, true).empty() || !stripCurrency(rest, false).empty();
    return hasCurrency && isDash(rest);
}

std::string formatNumber(double number) {
    return shortestDigits(number);
}

std::string formatNumber(float number) {
    return shortestDigits(number);
}

} // namespace tabscope
