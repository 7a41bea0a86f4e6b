#pragma once

#include <QWidget>

#include <memory>

class QComboBox;
class QPushButton;
class QToolButton;

namespace tabscope {
struct ExplainData;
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
    void reset(const std::shared_ptr<const ExplainData>& explained, const RowFilter& start);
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
