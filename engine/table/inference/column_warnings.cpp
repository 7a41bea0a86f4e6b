#include "engine/table/inference/column_warnings.h"

#include "engine/table/values/dates.h"
#include "engine/table/values/quantities.h"
#include "engine/table/values/text.h"

namespace tabscope {
namespace {

/// %1 is the column, %2 the first such cell, %3 its row, and %4 their number.
Message about(const Message& pattern, const std::string& column, const Sighting& cells) {
    return pattern.with(column, excerpt(cells.text), cells.row + 1, cells.count);
}

} // namespace

std::vector<Message> numberWarnings(const std::string& column, const NumberEvidence& numbers,
                                    const FormatChoice<DecimalMark>& mark, const ValueFormat& format) {
    std::vector<Message> warnings;
    const auto warn = [&](const Sighting& cells, const Message& pattern) {
        if (cells.count > 0) {
            const double value = readNumber(cells.text, format);
            warnings.push_back(about(pattern, column, cells).with(formatNumber(value)));
        }
    };
    if (mark.guessed) {
        warn(numbers.ambiguousComma.count > 0 ? numbers.ambiguousComma : numbers.ambiguousPoint,
             Message::tr("In “%1”, “%2” (row %3) could have a decimal mark or a thousands separator. It was read as "
                         "%5; if that is wrong, set the decimal mark."));
    }
    warn(mark.chosen == DecimalMark::Comma ? numbers.provesPoint : numbers.provesComma,
         Message::tr("“%1” mixes decimal points and decimal commas: “%2” (row %3) was read as %5. Check that such "
                     "cells (%4 in all) mean that."));
    warn(numbers.infinite,
         Message::tr("“%1” has infinite values, such as “%2” (row %3). Such cells (%4 in all) count as missing."));
    if (numbers.percent.count < numbers.count()) {
        warn(numbers.percent, Message::tr("Only some cells of “%1” are percentages: “%2” (row %3) was read as %5. "
                                          "Check that the other cells are on the same scale."));
    }
    warn(numbers.otherCurrency, Message::tr("“%1” mixes currencies, which are not converted: “%2” (row %3) was read as "
                                            "%5. Convert the amounts to one currency, or they cannot be compared."));
    warn(numbers.leadingZero, Message::tr("In “%1”, “%2” (row %3) was read as the number %5. If the column holds "
                                          "codes, make it a category."));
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
                     ? Message::tr("In “%1”, “%2” (row %3) is not a number. Such cells (%4 in all) count as missing.")
                     : Message::tr("In “%1”, “%2” (row %3) is not a date in the column's order. Such cells (%4 in all) "
                                   "count as missing."),
                 column, cells);
}

Message mixedWarning(const std::string& column, std::string_view word) {
    return Message::tr("Most cells of “%1” are numbers or dates, but not all (“%2”), so it was read as labels. Set its "
                       "type to number or date, and the other cells will count as missing.")
        .with(column, excerpt(word));
}

Message roundedCodesWarning(const std::string& column) {
    return Message::tr("“%1” holds long codes that a spreadsheet has rounded, as in 1.24E+15, so different codes now "
                       "look alike. To use the column, export it again as text.")
        .with(column);
}

} // namespace tabscope
