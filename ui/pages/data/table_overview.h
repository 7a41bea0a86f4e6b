#pragma once

#include "engine/workflows/prepare/prepare.h"
#include "ui/pages/data/column_facts.h"

#include <QWidget>

class QTableView;

namespace tabscope::ui {

class ColumnDetails;
class ColumnList;
class JobRunner;
class SourceRowsModel;

/// A table's columns and rows. Histograms are worked out in the background.
class TableOverview : public QWidget {
    Q_OBJECT
public:
    TableOverview();

    /// `prepared` says how steps made the table, and is null if none did.
    void setTable(const Table& table, const std::vector<ColumnRole>& roles, const SharedPreparedTable& prepared = {});
    void setSearch(const QString& text);
    /// The name of the column whose details are shown, if any.
    std::string currentColumn() const;

signals:
    void typeChosen(int column, tabscope::ColumnType type);
    void roleChosen(const std::vector<int>& columns, tabscope::Role role);

private:
    void adoptTable(const Table& table);
    void showFacts();
    void showColumn(int column);

    Table table_;
    SharedPreparedTable prepared_;
    std::vector<ColumnRole> roles_;
    std::vector<Distribution> distributions_;
    int shownColumn_ = 0; ///< In the details. It stays when a search finds nothing.
    JobRunner* describing_;
    ColumnList* columns_;
    ColumnDetails* details_;
    SourceRowsModel* rows_;
    QTableView* rowsView_;
};

} // namespace tabscope::ui
