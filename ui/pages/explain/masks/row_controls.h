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

/// The bar that filters and sorts the rows.
class RowControls : public QWidget {
    Q_OBJECT
public:
    RowControls();

    /// Does not emit `changed`.
    void reset(const Exploration& first);
    void chooseSegment(int segment);
    RowFilter filter() const;
    RowSort sort() const;

signals:
    void changed();

private:
    void showState();

    FilterPopup* popup_;
    QPushButton* filter_;
    QToolButton* clear_;
    QComboBox* key_;
    QComboBox* column_;
    QToolButton* reverse_;
};

} // namespace tabscope::ui
