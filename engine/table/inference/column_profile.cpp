#include "engine/table/inference/column_profile.h"

#include "engine/table/inference/column_warnings.h"
#include "engine/table/limits.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <cmath>

namespace tabscope {
namespace {

/// Whether `readable` of the filled cells are enough to call the rest mistakes.
bool dominates(int readable, const Evidence& evidence) {
    const int filled = evidence.filled();
    // One or two stand-ins such as "<0.5" or "pending" may be frequent.
    const bool standIns = evidence.otherSpellings.size() <= 2 && readable + evidence.others == filled;
    return readable > 0 && (readable >= 0.8 * filled || (standIns && readable >= 3 && readable > filled / 2));
}

/// Digits that name things: postcodes with leading zeros, or identifiers too long for a double.
bool areCodes(const NumberEvidence& numbers) {
    if (numbers.plainDigits < 0.95 * numbers.count()) {
        return false;
    }
    const int zeros = numbers.leadingZero.count;
    return numbers.longDigits > numbers.count() / 2 ||
           (zeros > 0 && (zeros >= 0.01 * numbers.count() || numbers.fewestDigits == numbers.mostDigits));
}

/// A short scale with a label on it, such as 0, 1, 2 and "3+".
bool areGrades(const Evidence& evidence) {
    const Tally& values = evidence.numbers.certain;
    return evidence.others >= std::max(3.0, 0.02 * evidence.filled()) && !evidence.numbers.fractions &&
           evidence.numbers.withPoint.count == 0 && values.max - values.min <= 12;
}

/// 20240103 and the like, in every row.
bool areCompactDates(const Cells& cells, const NumberEvidence& numbers) {
    if (numbers.plainDigits != numbers.count() || numbers.certain.min < 19000101 || numbers.certain.max > 20991231) {
        return false;
    }
    for (int row = 0; row < cells.size(); ++row) {
        if (!scanDate(cells[row]) && gapSpelling(cells[row]) == GapSpelling::None) {
            return false;
        }
    }
    return true;
}

/// Category stands for text too, until the levels are counted.
ColumnType inferType(const Cells& cells, const Evidence& evidence) {
    if (dominates(evidence.numbers.count(), evidence) && !areCodes(evidence.numbers) && !areGrades(evidence) &&
        !evidence.numbers.mixedUnits) {
        return areCompactDates(cells, evidence.numbers) ? ColumnType::Date : ColumnType::Number;
    }
    return dominates(evidence.dates.count(), evidence) ? ColumnType::Date : ColumnType::Category;
}

bool areMostlyUnique(int levels, int filled, int rows) {
    return filled >= 10 && (levels >= 0.95 * filled || (levels > 50 && levels > 0.7 * rows));
}

class Profiler {
public:
    Profiler(const std::string& name, const Cells& cells, const ColumnSettings& settings)
        : name_(name), cells_(cells), settings_(settings) {}

    ColumnProfile run() {
        gatherEvidence();
        profile_.type = settings_.type ? *settings_.type : inferType(cells_, evidence_);
        if (profile_.type == ColumnType::Number) {
            profileNumbers();
        } else if (profile_.type == ColumnType::Date) {
            profileDates();
        } else {
            profileLabels();
            warnIfMostlyValues();
        }
        return std::move(profile_);
    }

private:
    /// Every row counts. A few rows only choose the quicker way: labels repeat, so each is looked at once.
    void gatherEvidence() {
        Evidence probe;
        for (int row = 0; row < cells_.size(); row += 1 + cells_.size() / 32) {
            probe.add(cells_[row], row, 1);
        }
        if (probe.others + probe.gaps > probe.numbers.count() + probe.dates.count() && spellings()) {
            for (const Spellings::Entry& entry : spellings()->entries) {
                evidence_.add(entry.text, entry.firstRow, entry.rows);
            }
            return;
        }
        std::array<Sighting, 10> digits; // Flags and grades, which are only counted.
        for (int row = 0; row < cells_.size(); ++row) {
            const std::string_view text = cells_[row];
            if (text.size() == 1 && isDigit(text[0])) {
                digits[text[0] - '0'].add(text, row, 1);
                continue;
            }
            evidence_.add(text, row, 1);
            if (!settings_.type && evidence_.others > cells_.size() / 2) {
                break; // No later rows could make these numbers or dates.
            }
        }
        for (const Sighting& digit : digits) {
            if (digit.count > 0) {
                evidence_.add(digit.text, digit.row, digit.count);
            }
        }
    }

    std::optional<Spellings>& spellings() {
        if (!std::exchange(counted_, true)) {
            spellings_ = countSpellings(cells_);
        }
        return spellings_;
    }

    void summarise(const Tally& values) {
        profile_.summary.gaps = cells_.size() - values.count;
        if (values.count > 0) {
            profile_.summary.mean = static_cast<double>(values.sum / values.count);
            profile_.summary.min = values.min;
            profile_.summary.max = values.max;
        }
    }

    void profileNumbers() {
        const NumberEvidence& numbers = evidence_.numbers;
        const FormatChoice<DecimalMark> mark = chooseDecimalMark(numbers, settings_);
        profile_.format.decimal = mark.chosen;
        profile_.provenFormat.decimal = mark.proven ? mark.chosen : DecimalMark::Unknown;
        profile_.ambiguous = mark.ambiguous;
        summarise(numbers.with(mark.chosen));
        const Sighting& decimals = mark.chosen == DecimalMark::Comma ? numbers.ambiguousComma : numbers.ambiguousPoint;
        profile_.summary.wholeNumbers = !numbers.fractions && decimals.count == 0;
        profile_.warnings = numberWarnings(name_, numbers, mark);
        warnOfUnreadable(evidence_.filled() - numbers.count());
    }

    void profileDates() {
        const FormatChoice<DateOrder> order = chooseDateOrder(evidence_.dates, settings_);
        profile_.format.dateOrder = order.chosen;
        profile_.provenFormat.dateOrder = order.proven ? order.chosen : DateOrder::Unknown;
        profile_.ambiguous = order.ambiguous;
        Tally values = evidence_.dates.certain + evidence_.dates.orderedAs(order.chosen);
        if (evidence_.numbers.count() > 0) { // 20240103 was counted as a number.
            values = {};
            for (int row = 0; row < cells_.size(); ++row) {
                if (const std::optional<double> seconds = parseDate(cells_[row], order.chosen)) {
                    values.add(*seconds, 1);
                }
            }
        }
        summarise(values);
        profile_.warnings = dateWarnings(name_, evidence_.dates, order);
        warnOfUnreadable(evidence_.filled() - values.count);
    }

    void warnOfUnreadable(int count) {
        for (int row = 0; count > 0 && row < cells_.size(); ++row) {
            const std::string_view text = cells_[row];
            ScannedNumber number;
            const bool read = profile_.type == ColumnType::Number
                                  ? scanNumber(text, number)
                                  : parseDate(text, profile_.format.dateOrder).has_value();
            if (!read && gapSpelling(text) == GapSpelling::None) {
                profile_.warnings.push_back(unreadableWarning(name_, profile_.type, {count, row, text}));
                return;
            }
        }
    }

    /// Whole numbers among labels are usually codes, but fractions and dates were meant as values.
    void warnIfMostlyValues() {
        const int values = (evidence_.numbers.fractions ? evidence_.numbers.count() : 0) + evidence_.dates.count();
        if (!settings_.type && values > evidence_.filled() / 2 && !evidence_.otherSpellings.empty()) {
            profile_.warnings.push_back(mixedWarning(name_, evidence_.otherSpellings.front()));
        }
    }

    void profileLabels() {
        if (!spellings()) {
            if (settings_.type == ColumnType::Category) {
                throw Error(Message::tr("The column “%1” has more than %2 different values, too many for a category.")
                                .with(name_, limits::levels));
            }
            profileText(limits::levels);
            return;
        }
        const auto distinct = static_cast<int>(spellings()->entries.size());
        const bool plainlyText = distinct > 1000 && areMostlyUnique(distinct, cells_.size(), cells_.size());
        if (settings_.type == ColumnType::Text || (!settings_.type && plainlyText)) {
            const auto isGap = [](const Spellings::Entry& entry) { return isGapInText(entry.text); };
            profileText(distinct - static_cast<int>(std::ranges::count_if(spellings()->entries, isGap)));
            return;
        }
        const bool numeric = evidence_.others == 0 && evidence_.filled() > 0;
        Levels levels = gatherLevels(std::move(*spellings()), settings_.mergeSpellings, numeric);
        const auto count = static_cast<int>(levels.levels.size());
        if (!settings_.type && areMostlyUnique(count, cells_.size() - levels.gaps, cells_.size())) {
            profileText(count);
            return;
        }
        if (!levels.merged.first.empty() && !numeric) {
            profile_.warnings.push_back(mergeWarning(name_, levels.merged.first, levels.merged.second));
        }
        profile_.levelCount = count;
        profile_.summary.gaps = levels.gaps;
        profile_.levels = std::move(levels);
    }

    void profileText(int levels) {
        profile_.type = ColumnType::Text;
        profile_.levelCount = levels;
        for (int row = 0; row < cells_.size(); ++row) {
            profile_.summary.gaps += isGapInText(cells_[row]) ? 1 : 0;
        }
    }

    const std::string& name_;
    const Cells& cells_;
    const ColumnSettings& settings_;
    Evidence evidence_;
    bool counted_ = false;
    std::optional<Spellings> spellings_;
    ColumnProfile profile_;
};

} // namespace

ColumnProfile profileColumn(const std::string& name, const Cells& cells, const ColumnSettings& settings) {
    return Profiler(name, cells, settings).run();
}

double readValue(std::string_view text, ColumnType type, const ValueFormat& format) {
    return type == ColumnType::Date ? parseDate(text, format.dateOrder).value_or(NAN)
                                    : parseNumber(text, format.decimal);
}

bool meansMissing(std::string_view text, ColumnType, const ValueFormat&) {
    return gapSpelling(text) != GapSpelling::None;
}

} // namespace tabscope
