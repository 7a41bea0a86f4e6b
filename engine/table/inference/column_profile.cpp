#include "engine/table/inference/column_profile.h"

#include "engine/table/inference/codes.h"
#include "engine/table/inference/column_warnings.h"
#include "engine/table/inference/date_rules.h"
#include "engine/table/inference/free_text.h"
#include "engine/table/inference/lookalikes.h"
#include "engine/table/inference/number_rules.h"
#include "engine/table/limits.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/quantities.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <cmath>
#include <utility>

namespace tabscope {
namespace {

/// Whether `readable` of the filled cells are enough to call the rest mistakes.
bool dominates(int readable, const Evidence& evidence) {
    const int filled = evidence.filled();
    // One or two stand-ins such as "<0.5" or "pending" may be frequent.
    const bool standIns = evidence.otherSpellings.size() <= 2 && readable + evidence.others == filled;
    return readable > 0 && (readable >= 0.8 * filled || (standIns && readable >= 3 && readable > filled / 2));
}

bool areNumbers(const Evidence& evidence) {
    return dominates(evidence.numbers.count(), evidence) && !areCodes(evidence.numbers) && !areGrades(evidence) &&
           !evidence.numbers.mixedUnits;
}

bool areMostlyUnique(int levels, int filled, int rows) {
    return filled >= 10 && (levels >= 0.95 * filled || (levels > 50 && levels > 0.7 * rows));
}

/// Whether most rows have a level that is too rare to learn, as among comments of which only the shortest repeat.
bool areMostlyRare(const Levels& levels, int filled) {
    int rare = 0;
    for (const Levels::Level& level : levels.levels) {
        rare += level.rows <= 2 ? level.rows : 0;
    }
    return levels.levels.size() > 50 && rare * 2 > filled;
}

class Profiler {
public:
    Profiler(const std::string& name, const Cells& cells, const ColumnSettings& settings)
        : name_(name), cells_(cells), settings_(settings), facts_{name, cells, settings} {}

    ColumnProfile run() {
        evidence_ = gatherEvidence(std::nullopt);
        if (settings_.type.value_or(ColumnType::Number) == ColumnType::Number) {
            tryNumberRules();
        }
        profile_.type = settings_.type ? *settings_.type : inferType();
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
    Evidence gatherEvidence(const std::optional<CellRules>& rules) {
        Evidence probe{rules};
        for (int row = 0; row < cells_.size(); row += 1 + cells_.size() / 32) {
            probe.add(cells_[row], row, 1);
        }
        Evidence evidence{rules};
        if (probe.others + probe.gaps > probe.numbers.count() + probe.dates.count() && spellings()) {
            for (const Spellings::Entry& entry : spellings()->entries) {
                evidence.add(entry.text, entry.firstRow, entry.rows);
            }
            return evidence;
        }
        std::array<Sighting, 10> digits; // Flags and grades, which are only counted.
        for (int row = 0; row < cells_.size(); ++row) {
            const std::string_view text = cells_[row];
            if (text.size() == 1 && isDigit(text[0])) {
                digits[text[0] - '0'].add(text, row, 1);
                continue;
            }
            evidence.add(text, row, 1);
            if (!settings_.type && evidence.others - evidence.notations.count > cells_.size() / 2) {
                break; // No later rows could make these numbers or dates.
            }
        }
        for (const Sighting& digit : digits) {
            if (digit.count > 0) {
                evidence.add(digit.text, digit.row, digit.count);
            }
        }
        return evidence;
    }

    /// Reads cells such as 850K, 14:30 and <0.5 as numbers, and keeps that reading if it makes the column numbers.
    void tryNumberRules() {
        const bool hopeless = (evidence_.numbers.count() + evidence_.notations.count) * 2 <= evidence_.filled();
        if (hopeless && !settings_.type) {
            return;
        }
        const CellRules rules = settings_.rules ? *settings_.rules : chooseNumberRules(facts_, evidence_);
        if (changesCells(rules, evidence_)) {
            Evidence ruled = gatherEvidence(rules);
            if (!settings_.type && (!areNumbers(ruled) || (!areNumbers(evidence_) && wouldLoseLabels(ruled)))) {
                return;
            }
            literal_ = std::exchange(evidence_, std::move(ruled));
        }
        numberRules_ = rules;
    }

    /// A short list such as "1 year" to "9 years" and "10+ years" says more as labels than as numbers with gaps.
    bool wouldLoseLabels(const Evidence& ruled) {
        constexpr std::size_t shortList = 30;
        return ruled.others * 20 > ruled.filled() && spellings() && spellings()->entries.size() <= shortList &&
               evidence_.numbers.count() < ruled.others;
    }

    /// Category stands for text too, until the levels are counted.
    ColumnType inferType() {
        const bool numbers = areNumbers(evidence_);
        if (numbers ? areCompactDates(cells_, evidence_.numbers) : dominates(evidence_.dates.count(), evidence_)) {
            return ColumnType::Date;
        }
        const bool allValues = dominates(evidence_.numbers.count() + evidence_.dates.count(), evidence_);
        if (allValues && couldBeDayCounts(evidence_.numbers) && facts_.allows(Correction::DayCounts) &&
            (evidence_.dates.count() * 10 >= evidence_.numbers.count() || isNamedLikeDates(facts_))) {
            return ColumnType::Date;
        }
        if (const std::optional<Sighting> month =
                facts_.allows(Correction::Months) ? findMonths(cells_) : std::nullopt) {
            if (numbers) {
                profile_.checks.push_back(facts_.check(
                    Correction::Months, Message::tr("The numbers in “%1” look like months, such as “%2” (row %3)."),
                    *month, Message::tr("They were read as dates.")));
            }
            return ColumnType::Date;
        }
        if (!numbers) {
            return ColumnType::Category;
        }
        if (const std::optional<Sighting> version = findVersions(facts_, evidence_.numbers)) {
            profile_.checks.push_back(
                facts_.check(Correction::Versions,
                             Message::tr("The numbers in “%1” look like version numbers, such as “%2” (row %3)."),
                             *version, Message::tr("They were read as labels, so that 3.1 and 3.10 differ.")));
            return ColumnType::Category;
        }
        if (const std::optional<Sighting> code = findRepeatingCodes(facts_, evidence_.numbers)) {
            profile_.checks.push_back(facts_.check(
                Correction::Codes, Message::tr("The numbers in “%1” look like codes, such as “%2” (row %3)."), *code,
                Message::tr("They were read as labels, so that the model can learn each code by itself.")));
            return ColumnType::Category;
        }
        return ColumnType::Number;
    }

    std::optional<Spellings>& spellings() {
        if (!std::exchange(counted_, true)) {
            spellings_ = countSpellings(cells_, limits::levels);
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
        profile_.format = {.decimal = mark.chosen, .rules = numberRules_};
        profile_.provenFormat.decimal = mark.proven ? mark.chosen : DecimalMark::Unknown;
        profile_.ambiguous = mark.ambiguous;
        summarise(numbers.with(mark.chosen));
        const Sighting& decimals = mark.chosen == DecimalMark::Comma ? numbers.ambiguousComma : numbers.ambiguousPoint;
        profile_.summary.wholeNumbers = !numbers.fractions && decimals.count == 0;
        profile_.summary.roundedCodes = !settings_.type && areRoundedCodes(facts_, numbers);
        profile_.warnings = numberWarnings(name_, numbers, mark, profile_.format);
        if (profile_.summary.roundedCodes) {
            profile_.warnings.push_back(roundedCodesWarning(name_));
        }
        warnOfUnreadableNumbers(evidence_.filled() - numbers.count());
        if (literal_) {
            profile_.checks = numberChecks(facts_, *literal_, profile_.format);
        }
    }

    void profileDates() {
        const FormatChoice<DateOrder> order = chooseDateOrder(evidence_.dates, settings_);
        profile_.format.dateOrder = order.chosen;
        profile_.provenFormat.dateOrder = order.proven ? order.chosen : DateOrder::Unknown;
        profile_.ambiguous = order.ambiguous;
        const DateReading reading = readDates(facts_, evidence_, order.chosen);
        profile_.format.rules = reading.rules;
        summarise(reading.values);
        profile_.checks.insert(profile_.checks.end(), reading.checks.begin(), reading.checks.end());
        profile_.warnings = dateWarnings(name_, evidence_.dates, order);
        if (reading.unreadable.count > 0) {
            profile_.warnings.push_back(unreadableWarning(name_, ColumnType::Date, reading.unreadable));
        }
    }

    void warnOfUnreadableNumbers(int count) {
        for (int row = 0; count > 0 && row < cells_.size(); ++row) {
            const std::string_view text = cells_[row];
            if (ScannedNumber number;
                !scanByRules(text, numberRules_, number) && gapSpelling(text) == GapSpelling::None) {
                profile_.warnings.push_back(unreadableWarning(name_, ColumnType::Number, {count, row, text}));
                return;
            }
        }
    }

    /// Whole numbers among labels are usually codes, but fractions and dates were meant as values.
    void warnIfMostlyValues() {
        const int values = (evidence_.numbers.fractions ? evidence_.numbers.count() : 0) + evidence_.dates.count();
        if (!settings_.type && values > evidence_.filled() / 2 && !evidence_.otherSpellings.empty() &&
            !areNumbers(evidence_)) {
            profile_.warnings.push_back(mixedWarning(name_, evidence_.otherSpellings.front()));
        }
    }

    Merging chooseMerging() {
        if (!settings_.mergeSpellings || !facts_.allows(Correction::Spellings)) {
            return Merging::None;
        }
        return trailingZerosMatter(facts_, spellings()->entries) ? Merging::Case : Merging::CaseAndDigits;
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
        const Merging merging = chooseMerging();
        Levels levels = gatherLevels(std::move(*spellings()), merging, numeric);
        const auto count = static_cast<int>(levels.levels.size());
        const int filled = cells_.size() - levels.gaps;
        if (!settings_.type &&
            (areMostlyUnique(count, filled, cells_.size()) || (areMostlyRare(levels, filled) && isFreeText(cells_)))) {
            profileText(count);
            return;
        }
        if (!levels.mergedWith.empty() && !numeric) {
            const Spellings::Entry& merged = levels.merged;
            Check check = facts_.check(
                Correction::Spellings, Message::tr("In “%1”, “%2” (row %3) looks like another spelling of “%4”."),
                {merged.rows, merged.firstRow, merged.text}, Message::tr("Such spellings were read as one label."));
            check.seen = check.seen.with(excerpt(levels.mergedWith));
            profile_.checks.push_back(std::move(check));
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
    ColumnFacts facts_;
    Evidence evidence_;
    CellRules numberRules_;
    std::optional<Evidence> literal_; ///< The first evidence, if `numberRules_` have replaced it.
    bool counted_ = false;
    std::optional<Spellings> spellings_;
    ColumnProfile profile_;
};

} // namespace

ColumnProfile profileColumn(const std::string& name, const Cells& cells, const ColumnSettings& settings) {
    return Profiler(name, cells, settings).run();
}

double readValue(std::string_view text, ColumnType type, const ValueFormat& format) {
    return type == ColumnType::Date ? parseDate(text, format.dateOrder, format.rules).value_or(NAN)
                                    : readNumber(text, format);
}

bool meansMissing(std::string_view text, ColumnType type, const ValueFormat& format) {
    return gapSpelling(text) != GapSpelling::None ||
           (type == ColumnType::Date && isPlaceholderDate(text, format.dateOrder, format.rules));
}

} // namespace tabscope
