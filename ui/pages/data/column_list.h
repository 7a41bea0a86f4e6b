#pragma once

#include "ui/controls/card.h"
#include "ui/pages/data/column_facts.h"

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

signals:
    void currentChanged(int column);

private:
    ColumnListModel* model_;
    QTableView* view_;
};

} // namespace tabscope::ui
