#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace tabscope {
struct RowQuery;
struct ScoredTable;
} // namespace tabscope

namespace tabscope::ui {

class PredictionsModel;

/// The controls that filter and sort the predictions.
class QueryBar : public QWidget {
    Q_OBJECT
public:
    explicit QueryBar(PredictionsModel& cells);

    /// Offers the model's present columns and these classes, and keeps the choices that still apply. Does not emit
    /// `changed`.
    void offer(const ScoredTable& scored);
    /// Does not emit `changed`.
    void clear();
    /// Sorts by a section of the model, then the other way round, and at the third call as in the file.
    void sortBy(int section);
    RowQuery query() const;

signals:
    void changed();

private:
    /// The section of the model that a box has chosen; -1 for none.
    static int sectionIn(const QComboBox* box);
    bool startsDescending(int section) const;
    void showState();

    PredictionsModel& cells_;
    QLineEdit* text_;
    QComboBox* column_;
    QComboBox* kind_;
    QComboBox* order_;
    QToolButton* reverse_;
};

} // namespace tabscope::ui
