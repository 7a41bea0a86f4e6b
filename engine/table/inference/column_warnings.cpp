#include "engine/table/inference/column_warnings.h"

#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

namespace tabscope {
namespace {

/// %1 is the column, %2 the first such cell, %3 its row, and %4 their number.
Message about(const Message& pattern, const std::string& column, const Sighting& cells) {
    return pattern.with(column, excerpt(cells.text), cells.row + 1, cells.count);
}

/// Whether the column is named as a date, and holds what spreadsheets count for the years 1968 to 2064.
bool holdsDayCounts(const std::string& column, const NumberEvidence& numbers) {
    const std::string name = folded(column);
    const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    const bool named = name == "day" || name.starts_with("date") || has(" date") || has("_date") || has("datum") ||
                       column.ends_with("Date") || name.ends_with("日") || has("日付");
    return named && numbers.certain.count > 0 && numbers.certain.min >= 25'000 && numbers.certain.max <= 60'000;
}

} // namespace

std::vector<Message> numberWarnings(const std::string& column, const NumberEvidence& numbers,
                                    const FormatChoice<DecimalMark>& mark) {
    std::vector<Message> warnings;
    const auto warn = [&](const Sighting& cells, const Message& pattern) {
        if (cells.count > 0) {
            const double value = parseNumber(cells.text, mark.chosen);
            warnings.push_back(about(pattern, column, cells).with(formatNumber(value)));
        }
    };
    if (mark.guessed) {
        warn(numbers.ambiguousComma.count > 0 ? numbers.ambiguousComma : numbers.ambiguousPoint,
             Message::tr("In “%1”, “%2” (row %3) could have a decimal mark or a thousands separator. It was read as "
                         "%5; if that is wrong, set the decimal mark."));
    }
    warn(mark.chosen == DecimalMark::Comma ? numbers.provesPoint : numbers.provesComma,
         Message::tr("“%1” mixes decimal points and decimal commas: “%2” (row %3) was read as %5. Cells like it: %4."));
    warn(numbers.infinite, Message::tr("“%1” has infinite values, such as “%2” (row %3). They count as missing: %4."));
    if (numbers.percent.count < numbers.count()) {
        warn(numbers.percent,
             Message::tr("Only some cells of “%1” are percentages: “%2” (row %3) was read as %5. Cells like it: %4."));
    }
    warn(numbers.otherCurrency,
         Message::tr("“%1” mixes currencies, which are not converted: “%2” (row %3) was read as %5."));
    warn(numbers.leadingZero, Message::tr("In “%1”, “%2” (row %3) was read as the number %5. If the column holds "
                                          "codes, make it a category."));
    if (holdsDayCounts(column, numbers)) {
        warnings.push_back(Message::tr("“%1” seems to hold a spreadsheet's day counts, which were read as numbers. For "
                                       "months and weekdays to count, format it as dates and save again.")
                               .with(column));
    }
    return warnings;
}

std::vector<Message> dateWarnings(const std::string& column, const DateEvidence& dates,
                                  const FormatChoice<DateOrder>& order) {
    if (!order.guessed) {
        return {};
    }
    const Message pattern = Message::tr("The dates in “%1” do not show the order of day, month and year. “%2” (row %3) "
                                        "was read as %5; if that is wrong, set the date order.");
    const double seconds = parseDate(dates.ambiguous.text, order.chosen).value_or(0);
    return {about(pattern, column, dates.ambiguous).with(formatDate(seconds))};
}

Message unreadableWarning(const std::string& column, ColumnType type, const Sighting& cells) {
    return about(type == ColumnType::Number
                     ? Message::tr("In “%1”, “%2” (row %3) is not a number. Such cells count as missing: %4.")
                     : Message::tr("In “%1”, “%2” (row %3) is not a date in the column's order. Such cells count as "
                                   "missing: %4."),
                 column, cells);
}

Message mixedWarning(const std::string& column, std::string_view word) {
    return Message::tr("Most cells of “%1” are numbers or dates, but not all (“%2”), so it was read as labels. Set its "
                       "type to have the others count as missing.")
        .with(column, excerpt(word));
}

Message mergeWarning(const std::string& column, std::string_view one, std::string_view other) {
    return Message::tr("In “%1”, spellings such as “%2” and “%3” were taken as one label.")
        .with(column, excerpt(one), excerpt(other));
}

} // namespace tabscope
