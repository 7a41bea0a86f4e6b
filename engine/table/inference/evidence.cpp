#include "engine/table/inference/evidence.h"

#include "engine/table/values/clock_times.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/quantities.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <cmath>

namespace tabscope {
namespace {

constexpr std::size_t variedSpellings = 6;

/// Spots 2024-01-03 and 03/01/2024, so that dates need not fail as numbers first, which is slow.
bool hasDateSeparators(std::string_view text) {
    const auto pairAt = [&](std::size_t first, std::size_t second) {
        return (text[first] == '-' || text[first] == '/') && text[second] == text[first];
    };
    return text.size() >= 10 && (pairAt(4, 7) || pairAt(2, 5));
}

} // namespace

Tally Tally::operator+(const Tally& other) const {
    return {count + other.count, sum + other.sum, std::min(min, other.min), std::max(max, other.max)};
}

void NumberEvidence::add(const ScannedNumber& number, std::string_view text, int row, int times) {
    constexpr int exactDigits = 15; // What a double always holds.
    if (!std::isfinite(number.value)) {
        infinite.add(text, row, times);
        return;
    }
    const bool hasPoint = number.mark == DecimalMark::Point;
    if (number.ambiguous) {
        withPoint.add(number.with(DecimalMark::Point), times);
        withComma.add(number.with(DecimalMark::Comma), times);
        (hasPoint ? ambiguousPoint : ambiguousComma).add(text, row, times);
    } else {
        certain.add(number.value, times);
        if (number.mark != DecimalMark::Unknown) {
            (hasPoint ? provesPoint : provesComma).add(text, row, times);
        }
    }
    if (number.digits > 0) {
        plainDigits += times;
        longDigits += number.digits > exactDigits ? times : 0;
        fewestDigits = std::min(fewestDigits, number.digits);
        mostDigits = std::max(mostDigits, number.digits);
        if (number.leadingZero) {
            leadingZero.add(text, row, times);
        }
        return;
    }
    fractions = fractions || (!number.ambiguous && number.value != std::trunc(number.value));
    mayEndInTens = mayEndInTens || (text.back() == '0' && text.size() > 3 && !isDigit(text[text.size() - 3]));
    if (number.percent) {
        percent.add(text, row, times);
    } else if (!number.unit.empty()) {
        mixedUnits = mixedUnits || (!unit.empty() && unit != number.unit);
        unit = number.unit;
    } else if (currency.empty()) {
        currency = number.currency;
    } else if (!number.currency.empty() && number.currency != currency) {
        otherCurrency.add(text, row, times);
    }
}

void DateEvidence::add(const DateReadings& date, std::string_view text, int row, int times) {
    if (date.utcOffset) {
        zones[*date.utcOffset].add(text, row, times);
    }
    if (!date.needsOrder) {
        certain.add(date.dayFirst, times);
        return;
    }
    ordered.add(text, row, times);
    Tally readings;
    for (const auto& [tally, seconds] :
         {std::pair(&dayFirst, date.dayFirst), {&monthFirst, date.monthFirst}, {&yearFirst, date.yearFirst}}) {
        if (!std::isnan(seconds)) {
            tally->add(seconds, times);
            readings.add(seconds, 1);
        }
    }
    if (readings.min != readings.max) {
        ambiguous.add(text, row, times);
    }
}

const Tally& DateEvidence::orderedAs(DateOrder order) const {
    if (order == DateOrder::YearFirst) {
        return yearFirst;
    }
    return order == DateOrder::DayFirst ? dayFirst : monthFirst;
}

void NotationEvidence::add(std::string_view text, int row, int times) {
    // Identifiers such as A1234 or 1234-AB, of which a column may have millions, are too slow to try as quantities.
    const std::size_t afterDigits = std::min(text.find_first_not_of("0123456789"), text.size());
    const bool hasLetteredPart =
        afterDigits > 0 && afterDigits + 1 < text.size() && text[afterDigits] == '-' && isLetter(text[afterDigits + 1]);
    if (hasLetteredPart || (isLetter(text.front()) && isDigit(text.back()))) {
        return;
    }
    if (isCurrencyDash(text)) {
        currencyDashes.add(text, row, times);
    } else if (const std::optional<ClockTime> time = scanClock(text)) {
        clocks.add(text, row, times);
        (time->twoParts ? twoPartClocks : fullClocks).add(std::abs(time->seconds), times);
        twoPartFractions = twoPartFractions || (time->twoParts && time->hasFraction);
    } else if (const std::optional<Quantity> quantity = scanQuantity(text)) {
        if (quantity->limit != Limit::None) {
            limits.add(text, row, times);
        }
        addSuffix(*quantity, text, row, times);
    } else {
        ratios += text.find_first_not_of("0123456789:.") == std::string_view::npos ? times : 0;
        return;
    }
    count += times;
    if (spellings.size() < variedSpellings && !isAmong(text, spellings)) {
        spellings.push_back(text);
    }
}

void NotationEvidence::addSuffix(const Quantity& quantity, std::string_view text, int row, int times) {
    constexpr std::size_t suffixesKept = 16;
    if (quantity.suffix.empty()) {
        return;
    }
    suffixed += times;
    suffixedFractions = suffixedFractions || quantity.number.mark != DecimalMark::Unknown;
    suffixedMoney = suffixedMoney || !quantity.number.currency.empty();
    if (const auto found = std::ranges::find(suffixes, quantity.suffix, &Suffix::text); found != suffixes.end()) {
        found->cells.add(text, row, times);
    } else if (suffixes.size() < suffixesKept) {
        suffixes.push_back({quantity.suffix, quantity.spaced, {times, row, text}});
    }
}

bool NotationEvidence::areVaried() const {
    return spellings.size() >= variedSpellings;
}

void Evidence::add(std::string_view text, int row, int times) {
    constexpr std::size_t spellingsKept = 4;
    ScannedNumber number;
    if (!hasDateSeparators(text) && (rules ? scanByRules(text, *rules, number) : scanNumber(text, number))) {
        numbers.add(number, text, row, times);
        if (!number.unit.empty()) {
            notations.addSuffix({.number = number, .suffix = std::string(trimmed(number.unit)), .spaced = true}, text,
                                row, times);
        }
    } else if (const std::optional<DateReadings> date = scanDate(text)) {
        dates.add(*date, text, row, times);
    } else if (gapSpelling(text) != GapSpelling::None) {
        gaps += times;
        if (!text.empty() && isDash(text)) {
            notations.bareDashes.add(text, row, times);
        }
    } else {
        others += times;
        notations.add(text, row, times);
        if (otherSpellings.size() < spellingsKept && !isAmong(text, otherSpellings)) {
            otherSpellings.push_back(text);
        }
    }
}

} // namespace tabscope
