#pragma once

#include "ui/pages/data/column_facts.h"

#include <QWidget>

class QTableView;

namespace tabscope::ui {

class ColumnDetails;
class ColumnList;
class JobRunner;
class RowsModel;

/// A table's columns and rows. Histograms are worked out in the background.
class TableOverview : public QWidget {
    Q_OBJECT
public:
    TableOverview();

    void setTable(const Table& table, const std::vector<ColumnRole>& roles);

signals:
    void typeChosen(int column, tabscope::ColumnType type);
    void roleChosen(int column, tabscope::Role role);

private:
    void adoptTable(const Table& table);
    void showFacts();
    void showColumn(int column);

    Table table_;
    std::vector<ColumnRole> roles_;
    std::vector<Distribution> distributions_;
    JobRunner* describing_;
    ColumnList* columns_;
    ColumnDetails* details_;
    RowsModel* rows_;
    QTableView* rowsView_;
};

} // namespace tabscope::ui
