#pragma once

#include "engine/core/rows.h"

#include <QAbstractTableModel>
#include <memory>

namespace tabscope {
struct ExplainData;
}

namespace tabscope::ui {

/// Rows by their names, with their predictions. It may list rows of the table that are not among the explained ones.
class RowList : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Section { NameSection, PredictedSection, SectionCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::shared_ptr<const ExplainData> explained, Rows tableRows);
    const Rows& tableRows() const { return tableRows_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return SectionCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString prediction(int row) const;

    std::shared_ptr<const ExplainData> data_;
    Rows tableRows_;
};

} // namespace tabscope::ui
