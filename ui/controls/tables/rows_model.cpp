#include "ui/controls/tables/rows_model.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/tables/column_text.h"

#include <QHeaderView>
#include <QTableView>

namespace tabscope::ui {

namespace {

QVariant alignmentOf(const Column& column) {
    return QVariant::fromValue(Qt::AlignVCenter |
                               (column.type() == ColumnType::Number ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void RowsModel::setTable(const Table& table) {
    beginResetModel();
    table_ = table;
    roles_.clear();
    endResetModel();
}

void RowsModel::setRoles(std::vector<ColumnRole> roles) {
    roles_ = std::move(roles);
    if (table_.rows() > 0) {
        emit headerDataChanged(Qt::Horizontal, 0, table_.columnCount() - 1);
        emit dataChanged(index(0, 0), index(table_.rows() - 1, table_.columnCount() - 1), {Qt::ForegroundRole});
    }
}

Role RowsModel::roleOf(int column) const {
    return column < std::ssize(roles_) ? roles_[column].role : Role::Input;
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    const Column& column = table_.column(index.column());
    const std::string_view text = column.text(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return ColumnText::cell(text);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::ForegroundRole:
        return roleOf(index.column()) == Role::Ignored || column.isGap(index.row()) ? colours().muted : colours().text;
    case Qt::ToolTipRole:
        if (column.isGap(index.row())) {
            return tr("Counts as missing");
        }
        if (column.isNumeric()) {
            const double value = column.number(index.row());
            return tr("Read as %1")
                .arg(column.type() == ColumnType::Date ? ColumnText::value(column, value)
                                                       : QString::number(value, 'g', 15));
        }
        return plainToolTip(toQString(text.substr(0, 2000)));
    default:
        return {};
    }
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    const Column& column = table_.column(section);
    switch (role) {
    case Qt::DisplayRole:
        return ColumnText::cell(column.name());
    case Qt::ToolTipRole:
        return plainToolTip(toQString(column.name()));
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    default:
        return {};
    }
}

void fitColumns(QTableView& view) {
    constexpr int measuredColumns = 300;
    constexpr int measuredRows = 30;
    const QAbstractItemModel& model = *view.model();
    const QFontMetrics metrics = view.fontMetrics();
    for (int column = 0; column < std::min(model.columnCount(), measuredColumns); ++column) {
        int width = metrics.horizontalAdvance(model.headerData(column, Qt::Horizontal).toString());
        for (int row = 0; row < std::min(model.rowCount(), measuredRows); ++row) {
            width = std::max(width, metrics.horizontalAdvance(model.index(row, column).data().toString()));
        }
        view.setColumnWidth(column, std::min(width, 36 * metrics.averageCharWidth()) + spacing::page);
    }
}

} // namespace tabscope::ui
