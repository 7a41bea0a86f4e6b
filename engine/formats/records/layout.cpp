#include "engine/formats/records/layout.h"

#include "engine/formats/records/header_series.h"
#include "engine/table/column_names.h"
#include "engine/table/limits.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <map>
#include <set>

namespace tabscope {
namespace {

std::string_view fieldAt(Fields fields, std::size_t index) {
    return index < fields.size() ? trimmed(fields[index]) : std::string_view();
}

constexpr std::string_view twoLineHeaderKey = "read:two-line-header";

/// Gaps, and cells such as <0.5 and "$ -", which belong among numbers though they are none by themselves.
bool isNeutral(std::string_view text) {
    return gapSpelling(text) != GapSpelling::None || startsLikeLimit(text) || isCurrencyDash(text);
}

bool isDateOnly(std::string_view text) {
    ScannedNumber number;
    return !scanNumber(text, number) && scanDate(text);
}

/// What a record holds in the columns of numbers and dates.
struct Contents {
    int values = 0;
    int words = 0;
    int misplacedDates = 0; ///< Dates in columns of numbers.
};

class LayoutDetector {
public:
    LayoutDetector(std::span<const KeptRecord> records, bool sheet, const ReadSettings& settings)
        : records_(records), sheet_(sheet), settings_(settings) {
        for (std::size_t index = 0; index < records.size(); ++index) {
            const Fields fields = records[index]->fields;
            const bool separator = index == 0 && fields.size() == 1 && isSeparatorLine(fields[0]);
            if (records[index]->line > settings.skipLines.value_or(0) && !isBlank(fields) && !separator) {
                filled_.push_back(index);
            }
        }
    }

    Layout detect() {
        if (filled_.empty()) {
            return {};
        }
        measureBody();
        const std::size_t top = settings_.skipLines ? 0 : findTop();
        Layout layout{.start = filled_[top], .header = settings_.header.value_or(isHeader(top)), .fields = width_};
        layout.headerRecords = layout.header ? 1 : 0;
        layout.usualFields = width_;
        nameColumns(top, layout);
        layout.unitsRow = layout.headerRecords == 1 && top + 2 < filled_.size() && isUnits(top + 1);
        layout.lastMayBeEmpty = !sheet_ && hasEmptyCells(top + 1, layout.fields - 1);
        if (!layout.header && !settings_.header) {
            layout.warnings.push_back(Message::tr("Line %1 looks like data, so the table was read without a header.")
                                          .with(records_[layout.start]->line));
        }
        return layout;
    }

private:
    Fields at(std::size_t place) const { return records_[filled_[place]]->fields; }
    bool isCommentAt(std::size_t place) const { return isComment(*records_[filled_[place]], width_); }
    bool followsBlank(std::size_t place) const { return filled_[place] > filled_[place - 1] + 1; }

    /// Learns from the later records, which are past any titles, how a row looks.
    void measureBody() {
        std::map<int, int> widths;
        for (std::size_t place = 0; place < filled_.size(); ++place) {
            widths[static_cast<int>(at(place).size())] +=
                at(place)[0].starts_with("# ") && !records_[filled_[place]]->startsQuoted ? 0 : 1;
        }
        if (widths.size() > 1 &&
            std::ranges::any_of(widths, [](auto each) { return each.first > 1 && each.second > 1; })) {
            widths.erase(1);
        }
        const auto frequency = [](auto each) { return std::pair<int, int>(each.second, each.first); };
        width_ = sheet_ ? widths.rbegin()->first : std::ranges::max_element(widths, {}, frequency)->first;
        checkWidth(width_);

        std::vector<int> balance(width_);
        holdsDates_.resize(width_);
        std::vector<int> fills;
        for (std::size_t place = std::min<std::size_t>(filled_.size() / 2, 100); place < filled_.size(); ++place) {
            if (!sheet_ && std::ssize(at(place)) != width_) {
                continue;
            }
            fills.push_back(countFilled(at(place)));
            for (int field = 0; field < width_; ++field) {
                const std::string_view text = fieldAt(at(place), field);
                balance[field] += isValue(text) ? 1 : isNeutral(text) ? 0 : -1;
                holdsDates_[field] = holdsDates_[field] || scanDate(text).has_value();
            }
        }
        std::ranges::sort(fills);
        usualFill_ = fills.empty() ? width_ : fills[fills.size() / 2];
        for (const int lead : balance) {
            holdsValues_.push_back(lead > 0);
        }
    }

    static void checkWidth(std::ptrdiff_t width) {
        if (width > limits::columns) {
            throw Error(Message::tr("The table has %1 columns, and the limit is %2.").with(width, limits::columns));
        }
    }

    Contents contents(std::size_t place) const {
        Contents found;
        for (int field = 0; field < width_; ++field) {
            const std::string_view text = fieldAt(at(place), field);
            if (holdsValues_[field] && !isNeutral(text)) {
                ++(isValue(text) ? found.values : found.words);
                found.misplacedDates += !holdsDates_[field] && isDateOnly(text) ? 1 : 0;
            }
        }
        return found;
    }

    bool isWide(std::size_t place) const { return countFilled(at(place)) * 2 > usualFill_ && !isCommentAt(place); }

    bool isPlainRow(std::size_t place) const {
        const Contents found = contents(place);
        return found.values > 0 && found.words == 0 && countFilled(at(place)) >= usualFill_ &&
               (sheet_ || std::ssize(at(place)) == width_);
    }

    /// The header, or the first row: the first wide record, unless a better header follows before the rows begin.
    std::size_t findTop() const {
        std::size_t top = 0;
        while (top < filled_.size() && !isWide(top)) {
            ++top;
        }
        if (top == filled_.size()) {
            return 0;
        }
        constexpr std::size_t longestPreamble = 60;
        const std::size_t end = std::min(filled_.size() - 1, top + longestPreamble);
        for (std::size_t place = top; place < end && !isPlainRow(place); ++place) {
            top = place > top && isBetterHeader(place, top) ? place : top;
        }
        // A header with few names, or behind a comment sign, is not wide.
        if (top > 0 && !isHeader(top) && !followsBlank(top) && contents(top - 1).values == 0) {
            const Fields above = at(top - 1);
            const bool named = countFilled(above) > 1 || above[0].empty();
            return named && (sheet_ || std::ssize(above) == width_) ? top - 1 : top;
        }
        return top;
    }

    bool isBetterHeader(std::size_t place, std::size_t top) const {
        const Contents found = contents(place);
        if (!isWide(place) || found.values > found.words || (!sheet_ && std::ssize(at(place)) != width_) ||
            sameFields(at(place), at(top))) {
            return false;
        }
        const int gain = countFilled(at(place)) - countFilled(at(top));
        if (found.words == 0) { // A table of text shows no contrast with its header.
            return found.values == 0 && gain > 0 && followsBlank(place) && !at(top)[0].empty() &&
                   fieldAt(at(top), width_ - 1).empty();
        }
        const bool topIsOdd = contents(top).values > 0 || (!sheet_ && std::ssize(at(top)) > width_);
        return gain > 0 || ((followsBlank(place) || topIsOdd) && found.values == 0 && gain >= -1);
    }

    bool isHeader(std::size_t top) const {
        const Contents found = contents(top);
        if (found.words > 0 || found.misplacedDates * 2 > found.values ||
            (top + 1 == filled_.size() && found.values < countFilled(at(top)))) {
            return true;
        }
        if (found.values > 0) {
            return top + 1 < filled_.size() &&
                   seriesAt(top) > std::max(seriesAt(top + 1), seriesAt(filled_.size() - 1));
        }
        // Among text, a header's words do not come again below it.
        int recurring = 0;
        for (int field = 0; field < width_; ++field) {
            recurring += recurs(top, field) ? 1 : 0;
        }
        return recurring * 2 <= width_;
    }

    bool recurs(std::size_t top, int field) const {
        const std::string_view text = fieldAt(at(top), field);
        for (std::size_t place = top + 1; place < filled_.size() && !text.empty(); ++place) {
            if (fieldAt(at(place), field) == text && !sameFields(at(place), at(top))) {
                return true;
            }
        }
        return false;
    }

    Series seriesAt(std::size_t place) const {
        const bool loneYearBesideLabel = std::ranges::count_if(at(place), isValue) == 1 && recurs(place, 0);
        return loneYearBesideLabel ? Series::None : seriesIn(at(place));
    }

    /// Joins the header with the next line, if that holds the years that tell its repeated names apart.
    void joinSecondLine(std::size_t top, std::vector<std::string>& names, Layout& layout) const {
        if (top + 2 >= filled_.size() || followsBlank(top + 1) || settings_.undone.contains(twoLineHeaderKey)) {
            return;
        }
        std::vector<std::string> joined = namesWithPeriods(at(top), at(top + 1));
        const auto isEmptyOrPeriod = [](std::string_view text) { return !isValue(text) || isPeriod(text); };
        if (joined.empty() || std::ranges::all_of(at(top + 2), isEmptyOrPeriod)) {
            return;
        }
        names = std::move(joined);
        layout.headerRecords = 2;
        layout.checks.push_back({Message::tr("Line %1 holds years or dates that complete the names above it.")
                                     .with(records_[filled_[top + 1]]->line),
                                 Message::tr("The two lines were joined into one header."),
                                 std::string(twoLineHeaderKey)});
    }

    bool isUnits(std::size_t place) const {
        if (std::ranges::all_of(at(place), [](std::string_view text) { return text.empty() || text == "-"; })) {
            return width_ > 1;
        }
        const Contents found = contents(place);
        if (found.values > 0 || found.words == 0 || contents(place + 1).words > 0 || isCommentAt(place) ||
            sameFields(at(place), at(place - 1))) {
            return false;
        }
        for (int field = 0; field < width_; ++field) {
            const std::string_view text = fieldAt(at(place), field);
            if (text.starts_with('(') || text.starts_with('[')) {
                return true;
            }
            if (!holdsValues_[field] && gapSpelling(text) == GapSpelling::None &&
                (found.words < 2 || recurs(place, field))) {
                return false;
            }
        }
        return width_ > 1;
    }

    bool isEmptyBelow(std::size_t top, int field) const {
        for (std::size_t place = top; place < filled_.size(); ++place) {
            if (!fieldAt(at(place), field).empty()) {
                return false;
            }
        }
        return true;
    }

    bool hasEmptyCells(std::size_t top, int field) const {
        for (std::size_t place = top; place < filled_.size(); ++place) {
            if (std::ssize(at(place)) == width_ && fieldAt(at(place), field).empty()) {
                return true;
            }
        }
        return false;
    }

    void nameColumns(std::size_t top, Layout& layout) const {
        std::vector<std::string> names;
        if (layout.header) {
            checkWidth(std::ssize(at(top)));
            names.assign(at(top).begin(), at(top).end());
            if (names[0].starts_with("# ") && isCommentAt(top)) {
                names[0].erase(0, 2);
            }
            joinSecondLine(top, names, layout);
            // R writes no name above its row names.
            if (!sheet_ && std::ssize(names) == width_ - 1 && !isEmptyBelow(top + 1, width_ - 1) && hasRowNames(top)) {
                names.insert(names.begin(), "");
            } else if (!sheet_ && std::ssize(names) < width_ && !isEmptyBelow(top + 1, width_ - 1)) {
                layout.warnings.push_back(Message::tr("The header has %1 names, but the rows have %2 fields. Check "
                                                      "that the names are above the right columns.")
                                              .with(names.size(), width_));
            }
        }
        names.resize(std::max<std::size_t>(names.size(), width_));
        const auto isMargin = [&](int field) {
            return trimmed(names[field]).empty() && isEmptyBelow(top + (layout.header ? 1 : 0), field);
        };
        while (names.size() > 1 && isMargin(static_cast<int>(names.size()) - 1)) {
            names.pop_back();
        }
        while (layout.firstField + 1 < std::ssize(names) && isMargin(layout.firstField)) {
            ++layout.firstField;
        }
        layout.fields = static_cast<int>(names.size());
        layout.holdsValues = holdsValues_;
        layout.holdsValues.resize(names.size());
        layout.holdsValues.erase(layout.holdsValues.begin(), layout.holdsValues.begin() + layout.firstField);
        layout.names = distinctNames(std::span(names).subspan(layout.firstField), layout.warnings);
    }

    /// Row names are distinct, and are whole numbers or words.
    bool hasRowNames(std::size_t top) const {
        std::set<std::string_view> seen;
        for (std::size_t place = top + 1; place < filled_.size(); ++place) {
            const std::string_view name = at(place)[0];
            if (!seen.insert(name).second || (isValue(name) && !std::ranges::all_of(name, isDigit))) {
                return false;
            }
        }
        return true;
    }

    std::span<const KeptRecord> records_;
    bool sheet_;
    const ReadSettings& settings_;
    std::vector<std::size_t> filled_; ///< The records that are not blank; a "place" is an index into this.
    int width_ = 0;
    int usualFill_ = 0;
    std::vector<bool> holdsValues_;
    std::vector<bool> holdsDates_; ///< Whether any later record has a date in the column.
};

} // namespace

Layout detectLayout(std::span<const KeptRecord> records, bool sheet, const ReadSettings& settings) {
    return LayoutDetector(records, sheet, settings).detect();
}

bool isComment(const Record& record, int fields) {
    const Fields cells = record.fields;
    if (cells.empty() || !(cells[0].starts_with('#') || cells[0].starts_with("//"))) {
        return false;
    }
    const bool alone = fields > 1 && (std::ssize(cells) != fields || countFilled(cells) == 1);
    // Quotes or a sheet's cell show that the sign is part of the text, as in "# 12 Mill Lane".
    const bool isCell = record.startsQuoted || !record.numberCells.empty();
    const bool spaced = !isCell && cells[0].starts_with("# ") && !cells[0].starts_with("# of ");
    return spaced || (alone && gapSpelling(cells[0]) == GapSpelling::None);
}

} // namespace tabscope
