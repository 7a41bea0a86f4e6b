#pragma once

#include "ui/controls/tables/rows_model.h"

namespace tabscope::ui {

/// The cells of a table that may have been filtered. Each row goes by its number in the file.
class SourceRowsModel : public RowsModel {
public:
    using RowsModel::RowsModel;

    /// Without `sourceRows`, the rows are the file's own.
    void setRows(const Table& table, Rows sourceRows) {
        setTable({});
        sourceRows_ = std::move(sourceRows);
        setTable(table);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical && role == Qt::DisplayRole && !sourceRows_.empty()) {
            return sourceRows_[section] + 1;
        }
        return RowsModel::headerData(section, orientation, role);
    }

private:
    Rows sourceRows_;
};

} // namespace tabscope::ui
