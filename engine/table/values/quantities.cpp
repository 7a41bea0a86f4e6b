#include "engine/table/values/quantities.h"

#include "engine/table/values/clock_times.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"
#include "engine/table/values/units.h"

#include <array>
#include <cmath>

namespace tabscope {
namespace {

Limit stripLimit(std::string_view& text) {
    static constexpr auto below = std::to_array<std::string_view>({"<=", "<", "≤", "≦"});
    static constexpr auto above = std::to_array<std::string_view>({">=", ">", "≥", "≧"});
    if (!stripAny(text, below, true).empty()) {
        return Limit::Below;
    }
    return stripAny(text, above, true).empty() ? Limit::None : Limit::Above;
}

/// Where the word after the digits begins, or the text's size.
std::size_t suffixStart(std::string_view text) {
    std::size_t at = std::min(text.find_first_of("0123456789"), text.size());
    for (; at < text.size(); ++at) {
        const bool exponent =
            (text[at] == 'e' || text[at] == 'E') && text.substr(at + 1).find_first_of("+-0123456789") == 0;
        if ((isLetter(text[at]) && !exponent) || !isAscii(text[at]) || text[at] == '/') {
            break;
        }
    }
    return at;
}

/// "psi", "m3", "mg/100ml" and "sq ft" could be units. "Main Street", "B12" and "/5" could not.
bool couldBeUnit(std::string_view word) {
    if (word.size() > 20 || word.find_first_of(",;:()+=") != std::string_view::npos || word == "/") {
        return false;
    }
    if (word.find(' ') != std::string_view::npos) {
        const auto isLowerCase = [](char c) { return c == ' ' || c == '.' || (c >= 'a' && c <= 'z'); };
        return std::ranges::count(word, ' ') == 1 && std::ranges::all_of(word, isLowerCase);
    }
    const std::size_t digit = word.find_first_of("0123456789");
    if (digit == std::string_view::npos) {
        return true;
    }
    const bool isPower =
        digit + 1 == word.size() && word[digit - 1] == 'm' && (word[digit] == '2' || word[digit] == '3');
    return isPower || (digit > 1 && word[digit - 1] == '/');
}

bool isBareAmount(const ScannedNumber& number) {
    return number.unit.empty() && !number.percent && !number.leadingZero && std::isfinite(number.value);
}

bool scanSuffixed(std::string_view text, Quantity& quantity) {
    const std::size_t start = suffixStart(text);
    const std::string digits(text.substr(0, start));
    const std::string_view tail = text.substr(start);
    if (tail.empty()) {
        return false;
    }
    quantity.spaced = digits.ends_with(' ');
    for (const Multiplier& multiplier : multipliers()) {
        if (!tail.starts_with(multiplier.word)) {
            continue;
        }
        const std::string_view after = tail.substr(multiplier.word.size()); // A currency or a bracket may follow.
        if (std::ranges::none_of(after, isDigit) && scanNumber(digits + std::string(after), quantity.number) &&
            isBareAmount(quantity.number)) {
            quantity.suffix = multiplier.word;
            return true;
        }
    }
    quantity.suffix = tail;
    return couldBeUnit(tail) && scanNumber(trimmed(digits), quantity.number) && isBareAmount(quantity.number);
}

/// What the suffix multiplies the digits by. Empty if the column has no use for it.
std::optional<double> suffixFactor(const Quantity& quantity, const CellRules& rules) {
    if (quantity.suffix.empty()) {
        return 1;
    }
    if (rules.multipliers) {
        return multiplierOf(quantity.suffix);
    }
    if (const std::string unit = unitOf(rules); !unit.empty()) {
        return unitRatio(quantity.suffix, unit);
    }
    return quantity.number.unit.empty() ? std::nullopt : std::optional(1.0); // The usual units need no rule.
}

bool applyRules(const Quantity& quantity, const CellRules& rules, ScannedNumber& number) {
    std::optional<double> factor = suffixFactor(quantity, rules);
    if (!factor || (quantity.limit != Limit::None && !rules.limits)) {
        return false;
    }
    // The true value lies between zero and a detection limit, and half the limit is the usual estimate.
    if (quantity.limit == Limit::Below && quantity.number.value > 0) {
        *factor /= 2;
    }
    number = quantity.number;
    number.value *= *factor;
    number.grouped *= *factor;
    number.digits = 0;
    number.unit = {};
    return true;
}

bool isZeroDash(std::string_view text, ZeroDashes rule) {
    return (rule == ZeroDashes::All && isDash(text)) || (rule != ZeroDashes::None && isCurrencyDash(text));
}

bool scanNotation(std::string_view text, const CellRules& rules, ScannedNumber& number) {
    number = {};
    if (text.empty() || isZeroDash(text, rules.zeroDashes)) {
        return !text.empty();
    }
    if (const std::optional<ClockTime> time = rules.clock == ClockUnit::None ? std::nullopt : scanClock(text)) {
        number.value = time->in(rules.clock);
        return true;
    }
    const std::optional<Quantity> quantity = scanQuantity(text);
    return quantity && applyRules(*quantity, rules, number);
}

/// Gives 1.250 and 1,250 the one reading that the column has for both.
void settleMark(BothMarks rule, ScannedNumber& number) {
    if (number.ambiguous && rule != BothMarks::Differ) {
        number.value = rule == BothMarks::Decimal ? number.value : number.grouped;
        number.ambiguous = false;
        number.mark = DecimalMark::Unknown;
    }
}

} // namespace

std::optional<Quantity> scanQuantity(std::string_view text) {
    // Most labels and identifiers end here: only a currency puts letters first, and then a suffix must come last.
    if (text.size() < 2 || text.size() > 40 ||
        (isLetter(text.front()) && (isDigit(text.back()) || std::ranges::none_of(text, isDigit)))) {
        return std::nullopt;
    }
    const std::string plain = narrowed(trimmed(text));
    std::string_view rest = plain;
    Quantity quantity{.limit = stripLimit(rest)};
    if (scanNumber(rest, quantity.number)) {
        quantity.suffix = trimmed(quantity.number.unit);
        quantity.spaced = true;
        return quantity;
    }
    return scanSuffixed(rest, quantity) ? std::optional(quantity) : std::nullopt;
}

bool scanByRules(std::string_view text, const CellRules& rules, ScannedNumber& number) {
    if (!scanNumber(text, number)) {
        if (!scanNotation(text, rules, number)) {
            return false;
        }
    } else if (!number.unit.empty() && (rules.multipliers || !unitOf(rules).empty()) &&
               !applyRules({.number = number, .suffix = std::string(trimmed(number.unit))}, rules, number)) {
        return false;
    }
    settleMark(rules.bothMarks, number);
    return true;
}

double readNumber(std::string_view text, const ValueFormat& format) {
    ScannedNumber number;
    const double value = scanByRules(text, format.rules, number) ? number.with(format.decimal) : NAN;
    return std::isfinite(value) ? value : NAN;
}

} // namespace tabscope
