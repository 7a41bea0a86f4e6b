#pragma once

#include "engine/formats/read_table.h"
#include "engine/table/checks/leaks.h"
#include "ui/pages/data/column_facts.h"

#include <QWidget>

class QTableView;

namespace tabscope::ui {

class ColumnDetails;
class ColumnList;
class JobRunner;
class RowsModel;
class WarningList;

/// A table's warnings, columns and rows. Histograms and leaks are worked out in the background.
class TableOverview : public QWidget {
    Q_OBJECT
public:
    TableOverview();

    void setTable(const LoadedTable& loaded, const std::vector<ColumnRole>& roles);

signals:
    void typeChosen(int column, tabscope::ColumnType type);
    void roleChosen(int column, tabscope::Role role);

private:
    void adoptTable(const Table& table);
    void lookForLeaks();
    void showFacts();
    void showColumn(int column);

    Table table_;
    std::vector<ColumnRole> roles_;
    std::vector<Message> layoutWarnings_;
    std::vector<Distribution> distributions_;
    std::vector<Leak> leaks_;
    JobRunner* describing_;
    JobRunner* leakSearch_;
    WarningList* warnings_;
    ColumnList* columns_;
    ColumnDetails* details_;
    RowsModel* rows_;
    QTableView* rowsView_;
};

} // namespace tabscope::ui
