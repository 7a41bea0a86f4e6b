#pragma once

#include "engine/table/roles.h"

#include <QAbstractTableModel>

class QTableView;

namespace tabscope::ui {

/// A table's cells as they were typed. Nothing is copied, so scrolling is as fast for any number of rows.
class RowsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const Table& table);
    void setRoles(std::vector<ColumnRole> roles);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : table_.rows(); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : table_.columnCount(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Role roleOf(int column) const;

    Table table_;
    std::vector<ColumnRole> roles_;
};

/// Fits the columns to their headers and first rows, up to a limit. It is fast even with thousands of columns.
void fitColumns(QTableView& view);

} // namespace tabscope::ui
