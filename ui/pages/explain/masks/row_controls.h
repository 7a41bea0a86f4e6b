#pragma once

#include <QWidget>

class QComboBox;
class QPushButton;
class QToolButton;

namespace tabscope {
struct Exploration;
struct RowFilter;
struct RowSort;
} // namespace tabscope

namespace tabscope::ui {

class FilterPopup;

/// The buttons that filter and sort the rows.
class RowControls : public QWidget {
    Q_OBJECT
public:
    RowControls();

    /// Does not emit `changed`.
    void reset(const Exploration& first);
    void setFilter(const RowFilter& filter);
    void chooseSegment(int segment);
    void setSortable(bool sortable);
    RowFilter filter() const;
    RowSort sort() const;

signals:
    void changed();

private:
    void showBelow(QWidget& popup);
    void placePopup(QWidget& popup);
    void showState();

    FilterPopup* popup_;
    QPushButton* filter_;
    QToolButton* clear_;
    QPushButton* sort_;
    QWidget* sortPopup_;
    QComboBox* key_;
    QComboBox* column_;
    QToolButton* reverse_;
};

} // namespace tabscope::ui
