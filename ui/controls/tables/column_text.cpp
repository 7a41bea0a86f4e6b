#include "ui/controls/tables/column_text.h"

#include "engine/table/values/dates.h"
#include "ui/common/text.h"

#include <array>

namespace tabscope::ui {

QString ColumnText::type(ColumnType type) {
    return std::array{tr("Number"), tr("Category"), tr("Date"), tr("Text")}.at(static_cast<std::size_t>(type));
}

QString ColumnText::role(Role role) {
    return std::array{tr("Input"), tr("Target"), tr("Ignored")}.at(static_cast<std::size_t>(role));
}

QString ColumnText::value(const Column& column, double value) {
    if (column.type() == ColumnType::Date) {
        return toQString(formatDate(value));
    }
    // Without digit groups, as a short whole number may be a year.
    const bool shortWhole = std::abs(value) < 10'000 && value == static_cast<int>(value);
    return shortWhole ? QString::number(static_cast<int>(value)) : formatNumber(value, 4);
}

QString ColumnText::extent(const Column& column) {
    const ColumnSummary& summary = column.summary();
    if (summary.gaps == column.rows()) {
        return tr("No values");
    }
    if (column.isNumeric()) {
        return tr("%1 to %2").arg(value(column, summary.min), value(column, summary.max));
    }
    if (column.type() == ColumnType::Text) {
        return tr("%1 unique").arg(formatCount(column.levelCount()));
    }
    return column.levelCount() == 1 ? tr("1 level") : tr("%1 levels").arg(formatCount(column.levelCount()));
}

QString ColumnText::gapShare(const Column& column) {
    const int gaps = column.summary().gaps;
    const double share = 1.0 * gaps / column.rows();
    if (gaps == 0) {
        return {};
    }
    return share < 0.001 ? tr("<%1").arg(formatPercent(0.001)) : formatPercent(share);
}

QString ColumnText::cell(std::string_view text) {
    return toQString(text.substr(0, 600)).remove('\r').replace('\n', QStringLiteral(" ↵ "));
}

} // namespace tabscope::ui
