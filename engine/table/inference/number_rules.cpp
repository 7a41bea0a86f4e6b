#include "engine/table/inference/number_rules.h"

#include "engine/table/cells.h"
#include "engine/table/values/quantities.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"
#include "engine/table/values/units.h"

#include <cmath>

namespace tabscope {
namespace {

using Suffix = NotationEvidence::Suffix;

template <class Predicate>
int cellsWithSuffix(const NotationEvidence& notations, const Predicate& fits) {
    int cells = 0;
    for (const Suffix& suffix : notations.suffixes) {
        cells += fits(suffix.text) ? suffix.cells.count : 0;
    }
    return cells;
}

class NumberRuleChooser {
public:
    NumberRuleChooser(const ColumnFacts& column, const Evidence& literal)
        : column_(column),
          literal_(literal),
          notations_(literal.notations),
          chosenByUser_(column.settings.type == ColumnType::Number) {}

    CellRules choose() const {
        CellRules rules;
        if (areTimes()) {
            rules.clock = column_.allows(Correction::Times) ? clockUnit() : ClockUnit::None;
        } else if (areMultipliers()) {
            rules.multipliers = column_.allows(Correction::Multipliers) && areAmounts();
        } else if (notations_.suffixed > 0 && column_.allows(Correction::Units)) {
            rules.unit = commonUnit();
        }
        rules.limits = column_.allows(Correction::Limits) && !areBands();
        rules.zeroDashes = column_.allows(Correction::Dashes) ? zeroDashes() : ZeroDashes::None;
        rules.bothMarks = column_.allows(Correction::Marks) ? bothMarks() : BothMarks::Differ;
        return rules;
    }

private:
    bool areTimes() const {
        if (notations_.clocks.count == 0) {
            return false;
        }
        const int withUnit =
            cellsWithSuffix(notations_, [](const std::string& unit) { return unitRatio(unit, "s").has_value(); });
        const int times = notations_.clocks.count + withUnit;
        const int bareNumbers = literal_.numbers.count() - withUnit; // Among times, 45 could be in any unit.
        if (times * 2 < literal_.filled() || bareNumbers * 10 > times) {
            return false;
        }
        // 1:10, 1:20 and 1:40 are dilutions, and 50:50 and 60:40 are shares.
        const Tally& twoParts = notations_.twoPartClocks;
        const bool likeRatios = !notations_.areVaried() && notations_.fullClocks.count == 0 &&
                                (twoParts.max - twoParts.min < 3600 || twoParts.max > 24 * 3600);
        return chosenByUser_ || (notations_.ratios * 50 <= times && !likeRatios);
    }

    /// 59:30 is minutes and seconds if that brings it nearer to the column's 1:02:10.
    ClockUnit clockUnit() const {
        const Tally& twoParts = notations_.twoPartClocks;
        const Tally& full = notations_.fullClocks;
        const bool tooLongAsHours = twoParts.count > 0 && full.count > 0 &&
                                    twoParts.sum / twoParts.count > std::sqrt(60.0) * full.sum / full.count;
        return notations_.twoPartFractions || tooLongAsHours ? ClockUnit::Minutes : ClockUnit::Hours;
    }

    bool areMultipliers() const {
        const int cells =
            cellsWithSuffix(notations_, [](const std::string& word) { return multiplierOf(word).has_value(); });
        if (cells == 0 || cells < 0.95 * notations_.suffixed) {
            return false;
        }
        if (notations_.suffixedMoney) {
            return true;
        }
        const auto isDoubtful = [](const std::string& word) { return word == "b" || word == "B" || word == "T"; };
        if (cellsWithSuffix(notations_, isDoubtful) == cells) { // 12B is more likely a flat or a seat.
            return notations_.suffixedFractions && !notations_.suffixes.front().spaced;
        }
        const Suffix& only = notations_.suffixes.front();
        if (notations_.suffixes.size() > 1 || only.text.size() > 1) {
            return true;
        }
        // Alone, 5m is metres and "300 K" is kelvin.
        return only.text != "m" && (!only.spaced || literal_.numbers.certain.max >= 1000);
    }

    /// Whether the cells with a suffix are amounts, and not a few labels such as 4K and 8K.
    bool areAmounts() const {
        return chosenByUser_ || notations_.areVaried() || notations_.suffixedFractions || notations_.suffixedMoney ||
               literal_.numbers.count() >= notations_.count;
    }

    /// The most frequent unit, if the others convert to it.
    std::string commonUnit() const {
        const Suffix& usual =
            *std::ranges::max_element(notations_.suffixes, {}, [](const Suffix& suffix) { return suffix.cells.count; });
        const int convertible = cellsWithSuffix(
            notations_, [&](const std::string& unit) { return unitRatio(unit, usual.text).has_value(); });
        const bool likeCode =
            !usual.spaced && usual.text.size() == 1 && usual.text.find_first_of("gmshdlLtVW") != 0; // 12A
        if (convertible < 0.95 * notations_.suffixed || likeCode) {
            return {};
        }
        if (isKnownUnit(usual.text) || usual.text == trimmed(literal_.numbers.unit)) {
            const bool mixed = notations_.suffixes.size() > 1 && notations_.spellings.size() >= 4;
            return areAmounts() || mixed ? usual.text : std::string();
        }
        return areAmounts() && convertible * 2 >= literal_.filled() ? usual.text : std::string();
    }

    /// Without measurements beside them, "<=50K" and ">50K" are the names of bands.
    bool areBands() const {
        const int measurements = literal_.numbers.count() + notations_.count - notations_.limits.count;
        const Tally& values = literal_.numbers.certain;
        const bool aboveDetectionLimit = notations_.limits.text.starts_with('<') && values.max - values.min >= 5;
        const bool grades = values.count > 0 && areGrades(literal_) && !aboveDetectionLimit;
        return !chosenByUser_ && notations_.limits.count > 0 && (measurements < 3 || grades);
    }

    /// A bare dash is zero in a column of accounts that never writes a zero. Elsewhere it is a gap.
    ZeroDashes zeroDashes() const {
        if (notations_.bareDashes.count == 0 || literal_.numbers.count() == 0) {
            return ZeroDashes::WithCurrency;
        }
        bool accounts = notations_.currencyDashes.count > 0;
        for (int row = 0; row < column_.cells.size(); ++row) {
            const std::string_view text = column_.cells[row];
            ScannedNumber number;
            if (!scanNumber(text, number)) {
                continue;
            }
            if (number.value == 0) {
                return ZeroDashes::WithCurrency;
            }
            // With a currency, the accounting format would have written "$ -".
            const bool groupedWithCents =
                number.currency.empty() && text.find(',') != text.npos && text.find('.') != text.npos;
            accounts = accounts || text.ends_with(')') || groupedWithCents;
        }
        return accounts ? ZeroDashes::All : ZeroDashes::WithCurrency;
    }

    /// Two people may type one column, each with their own mark.
    BothMarks bothMarks() const {
        const NumberEvidence& numbers = literal_.numbers;
        const bool points = numbers.ambiguousPoint.count > 0;
        const bool commas = numbers.ambiguousComma.count > 0;
        if (column_.settings.format.decimal != DecimalMark::Unknown || (!points && !commas)) {
            return BothMarks::Differ;
        }
        const Tally& certain = numbers.certain;
        const double largest = certain.count == 0 ? 0 : std::max(certain.max, -certain.min);
        if (points && commas) {
            if (!numbers.fractions && largest >= 100) {
                return BothMarks::Grouping;
            }
            return largest < 1000 ? BothMarks::Decimal : BothMarks::Differ;
        }
        // As thousands, one 1,250 would be far beyond a column of 1.25 and 3.5.
        const int otherMark = commas ? numbers.provesPoint.count : numbers.provesComma.count;
        const bool isSlip = otherMark >= 10 && largest < 100 && numbers.withPoint.count < certain.count;
        return isSlip ? BothMarks::Decimal : BothMarks::Differ;
    }

    const ColumnFacts& column_;
    const Evidence& literal_;
    const NotationEvidence& notations_;
    bool chosenByUser_; ///< The column is to be numbers, whatever it looks like.
};

} // namespace

bool areGrades(const Evidence& evidence) {
    const Tally& values = evidence.numbers.certain;
    return evidence.others >= std::max(3.0, 0.02 * evidence.filled()) && !evidence.numbers.fractions &&
           evidence.numbers.withPoint.count == 0 && values.max - values.min <= 12;
}

CellRules chooseNumberRules(const ColumnFacts& column, const Evidence& literal) {
    return NumberRuleChooser(column, literal).choose();
}

bool changesCells(const CellRules& rules, const Evidence& literal) {
    const NotationEvidence& notations = literal.notations;
    const auto keepsDigits = [&](const Suffix& suffix) { return suffix.text == rules.unit; };
    const bool convertsSuffixes =
        (rules.multipliers || !unitOf(rules).empty()) && !std::ranges::all_of(notations.suffixes, keepsDigits);
    return notations.count > 0 || convertsSuffixes || rules.bothMarks != BothMarks::Differ ||
           (rules.zeroDashes == ZeroDashes::All && notations.bareDashes.count > 0);
}

std::vector<Check> numberChecks(const ColumnFacts& column, const Evidence& literal, const ValueFormat& format) {
    const NotationEvidence& notations = literal.notations;
    const CellRules& rules = format.rules;
    std::vector<Check> checks;
    // In `done`, %1 is the example's value and %2 the column's unit.
    const auto report = [&](Correction correction, const Sighting& example, const Message& seen, const Message& done) {
        if (const double value = readNumber(example.text, format); !std::isnan(value)) {
            const Message digits =
                value == std::round(value) ? Message::verbatim(formatNumber(value)) : Message("%1", {}).with(value);
            checks.push_back(column.check(correction, seen, example, done.with(digits, rules.unit)));
        }
    };
    const auto converted = std::ranges::find_if(notations.suffixes, [&](const Suffix& suffix) {
        return rules.multipliers || unitRatio(suffix.text, rules.unit).value_or(1) != 1;
    });
    if (converted != notations.suffixes.end() && rules.multipliers) {
        report(Correction::Multipliers, converted->cells,
               Message::tr("“%1” abbreviates large numbers, as in “%2” (row %3)."),
               Message::tr("They were read in full, so that cell is %1."));
    } else if (converted != notations.suffixes.end()) {
        report(Correction::Units, converted->cells, Message::tr("“%1” mixes units, as in “%2” (row %3)."),
               Message::tr("All values were converted to %2, so that cell is %1."));
    }
    report(Correction::Limits, notations.limits,
           Message::tr("“%1” has readings beyond a limit, such as “%2” (row %3)."),
           Message::tr(
               "A reading below a limit counts as half the limit, and one above as the limit, so that cell is %1."));
    report(Correction::Dashes, notations.currencyDashes.count > 0 ? notations.currencyDashes : notations.bareDashes,
           Message::tr("“%1” has the dashes of an accounting format, such as “%2” (row %3)."),
           Message::tr("They were read as %1."));
    if (rules.bothMarks != BothMarks::Differ) {
        const NumberEvidence& numbers = literal.numbers;
        report(Correction::Marks, numbers.ambiguousComma.count > 0 ? numbers.ambiguousComma : numbers.ambiguousPoint,
               Message::tr("“%1” uses both points and commas in numbers such as “%2” (row %3)."),
               Message::tr("The two marks were read alike, so that cell is %1."));
    }
    return checks;
}

} // namespace tabscope
