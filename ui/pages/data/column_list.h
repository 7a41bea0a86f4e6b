#pragma once

#include "ui/controls/card.h"
#include "ui/pages/data/column_facts.h"

class QLabel;
class QSortFilterProxyModel;
class QTableView;

namespace tabscope::ui {

class ColumnListModel;

/// A row for each of a table's columns: its type, role, histogram, gaps and values.
class ColumnList : public Card {
    Q_OBJECT
public:
    ColumnList();

    /// Keeps the selection if the number of columns is the same.
    void setFacts(std::vector<ColumnFacts> facts);
    const std::vector<ColumnFacts>& facts() const;
    /// -1 if there is none.
    int current() const;
    void setCurrent(int column);
    /// Lists only the columns whose names hold this text.
    void setSearch(const QString& text);

signals:
    void currentChanged(int column);
    void roleChosen(const std::vector<int>& columns, tabscope::Role role);

private:
    /// The selected columns if there are several, or else those that a search has found.
    std::vector<int> chosenColumns() const;
    QWidget* makeRoleBar();
    void showRoleBar();

    ColumnListModel* model_;
    QSortFilterProxyModel* found_;
    QTableView* view_;
    QLabel* chosenCount_;
    QWidget* roleBar_;
};

} // namespace tabscope::ui
