#include "engine/preparation/columns.h"

#include "engine/core/pieces.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/numbers.h"

#include <cmath>
#include <limits>

namespace tabscope {
namespace {

std::string cellOfValue(double value, ColumnType type) {
    constexpr double firstSecond = -62'135'596'800; // 0001-01-01
    constexpr double lastSecond = 253'402'300'799;  // 9999-12-31 23:59:59
    if (type == ColumnType::Date) {
        return value >= firstSecond && value <= lastSecond ? formatDate(std::round(value)) : "";
    }
    return std::isfinite(value) ? formatNumber(value + 0.0) : ""; // Adding 0 turns -0 into 0.
}

} // namespace

Column columnOfValues(std::string name, ColumnType type, std::span<const double> values) {
    auto cells = std::make_shared<Cells>();
    for (const double value : values) {
        cells->push(cellOfValue(value, type));
    }
    cells->shrink();
    return {std::move(name), std::move(cells), {.type = type, .format = {DecimalMark::Point}, .rules = CellRules()}};
}

Column cellsAt(const Column& column, RowSpan rows) {
    const Cells& source = *column.cells();
    auto cells = std::make_shared<Cells>();
    for (const int row : rows) {
        cells->push(row < 0 ? std::string_view() : source[row]);
    }
    cells->shrink();
    // Labels are judged afresh: without the rows that say "on request", a column may be one of numbers.
    ColumnSettings settings = column.settings();
    if (column.isNumeric()) {
        settings.type = column.type();
        settings.format = column.format();
        settings.rules = column.format().rules;
    }
    return {column.name(), std::move(cells), settings};
}

Spellings spellingsOf(const Column& column) {
    return countSpellings(*column.cells(), std::numeric_limits<int>::max()).value_or(Spellings());
}

std::shared_ptr<const Cells> changedCells(const Column& column,
                                          FunctionRef<std::string_view(const Spellings::Entry&)> change) {
    const Spellings spellings = spellingsOf(column);
    std::vector<std::string_view> changed(spellings.entries.size());
    std::ranges::transform(spellings.entries, changed.begin(), change);
    auto cells = std::make_shared<Cells>();
    for (int row = 0; row < column.rows(); ++row) {
        cells->push(changed[spellings.ofRow[row]]);
    }
    cells->shrink();
    return cells;
}

std::vector<double> numbersInParallel(const Column& column) {
    constexpr int rowsPerPiece = 65'536;
    std::vector<double> values(column.rows());
    parallelRuns(column.rows(), rowsPerPiece, [&](Range rows) {
        for (int row = rows.first; row < rows.end(); ++row) {
            values[row] = column.number(row);
        }
    });
    return values;
}

} // namespace tabscope
