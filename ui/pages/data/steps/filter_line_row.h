#pragma once

#include "engine/preparation/formula/filter_lines.h"

#include <QWidget>

class QComboBox;

namespace tabscope::ui {

/// One line of the filter builder: a column, a test and a value.
class FilterLineRow : public QWidget {
    Q_OBJECT

public:
    FilterLineRow(const FilterLine& line, Table table);

    FilterLine line() const;

signals:
    void changed();
    void removalWanted();

private:
    static QString nameOf(FilterLine::Test test, ColumnType type);
    /// Offers the tests and values that suit the chosen column.
    void followColumn();

    Table table_;
    QComboBox* column_;
    QComboBox* test_;
    QComboBox* value_;
};

} // namespace tabscope::ui
