#include "engine/features/row_warnings.h"

#include "engine/core/parallel.h"
#include "engine/table/values/text.h"

namespace tabscope {
namespace {

/// %1 is the column and %2 the cell.
Message patternFor(Oddity oddity, ColumnType type) {
    switch (oddity) {
    case Oddity::UnseenLevel:
        return Message::tr("%1: “%2” was not seen in training.");
    case Oddity::Unreadable:
        return type == ColumnType::Date ? Message::tr("%1: “%2” is not a date, and counts as missing.")
                                        : Message::tr("%1: “%2” is not a finite number, and counts as missing.");
    case Oddity::OutOfRange:
        return Message::tr("%1: %2 is far outside the training range.");
    case Oddity::UnseenGap:
        return Message::tr("%1 is missing, which it never was in training.");
    case Oddity::None:
        break;
    }
    return {};
}

} // namespace

std::vector<std::string> rowWarnings(const Preprocessor& model, const Table& matched, RowSpan raggedRows,
                                     const std::function<std::string(const Message&)>& say) {
    constexpr std::size_t longEnough = 1000;
    std::vector<std::vector<Oddity>> oddities(model.columns().size());
    parallelFor(model.schema().columns,
                [&](int column) { oddities[column] = model.oddities(column, matched.column(column)); });

    std::vector<std::string> warnings(matched.rows());
    for (const int row : raggedRows) {
        warnings[row] = say(Message::tr("The line has the wrong number of fields."));
    }
    for (int column = 0; column < model.schema().columns; ++column) {
        const FittedColumn& fitted = model.columns()[column];
        for (int row = 0; row < matched.rows(); ++row) {
            if (std::string& warning = warnings[row];
                oddities[column][row] != Oddity::None && warning.size() < longEnough) {
                const Message pattern = patternFor(oddities[column][row], fitted.type);
                warning += warning.empty() ? "" : " ";
                warning += say(pattern.with(fitted.name, excerpt(matched.column(column).text(row))));
            }
        }
    }
    return warnings;
}

} // namespace tabscope
