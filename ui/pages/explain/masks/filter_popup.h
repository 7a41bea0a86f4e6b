#pragma once

#include <QFrame>

#include <memory>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace tabscope {
struct ExplainData;
struct MaskSummary;
struct PickedRows;
struct RowFilter;
struct ValueRange;
} // namespace tabscope

namespace tabscope::ui {

/// The form that filters the rows. Each change applies at once.
class FilterPopup : public QFrame {
    Q_OBJECT
public:
    explicit FilterPopup(QWidget* parent);

    /// Offers what the data has, and takes over the classes, the segment and the picked rows of `start`. Does not emit
    /// `changed`.
    void reset(std::shared_ptr<const ExplainData> explained, const RowFilter& start);
    /// Does not emit `changed`.
    void offerSegments(const MaskSummary& summary);
    /// Replaces the whole filter.
    void setFilter(const RowFilter& filter);
    RowFilter filter() const;
    int conditionCount() const;

signals:
    void changed();

private:
    struct RangeFields {
        QWidget* row = nullptr;
        QLineEdit* low = nullptr;
        QLineEdit* high = nullptr;
    };

    RangeFields makeRange(const QString& lowName, const QString& highName);
    /// A field that cannot be read is marked, and sets no limit.
    static ValueRange read(const RangeFields& fields, bool dates, double unit);
    void showColumnFields();

    std::shared_ptr<const ExplainData> data_;
    std::shared_ptr<const PickedRows> picked_;
    QFormLayout* form_;
    QCheckBox* onlyPicked_;
    QComboBox* segment_;
    QComboBox* actual_;
    QComboBox* predicted_;
    QCheckBox* errorsOnly_;
    RangeFields output_;
    QComboBox* column_;
    QComboBox* level_;
    RangeFields numbers_;
};

} // namespace tabscope::ui
