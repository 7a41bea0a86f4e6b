#pragma once

#include "engine/table/table.h"

#include <QAbstractTableModel>
#include <memory>

namespace tabscope {
struct ScoredTable;
}

namespace tabscope::ui {

/// Some rows of a scored table: the identifier, the predictions, any late columns, and the rest of the file.
/// Nothing is copied, so it is as fast for any number of rows.
class PredictionsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Shows all rows. The cells of the late columns are blank until `setLateCells` brings them.
    void setTable(std::shared_ptr<const ScoredTable> scored, const std::vector<std::string>& lateNames);
    void setRows(Rows rows);
    /// `cells` has a row for each of `rows`, which rise.
    void setLateCells(Rows rows, Table cells);
    /// Marks the section that the rows are sorted by; -1 for none.
    void markSorted(int section, bool descending);

    const Rows& rows() const { return rows_; }
    /// Null for a late column.
    const Column* columnAt(int section) const { return sections_[section].column; }
    QString nameAt(int section) const { return sections_[section].name; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Section {
        QString name;
        const Column* column = nullptr;
        bool isComputed = false; ///< Its numbers are rounded for show. The file's own cells stay as they were typed.
        int lateIndex = 0;
    };

    QString textAt(const Section& section, int row) const;
    QVariant alignmentOf(const Section& section) const;

    std::shared_ptr<const ScoredTable> scored_;
    std::vector<Section> sections_;
    Rows rows_;
    Rows lateRows_;
    Table lateCells_;
    int sorted_ = -1;
    bool descending_ = false;
};

} // namespace tabscope::ui
