#pragma once

#include <QDialog>
#include <memory>

class QLabel;
class QStandardItemModel;
class QTableView;

namespace tabscope {
struct Counterfactual;
struct ExplainData;
} // namespace tabscope

namespace tabscope::ui {

class ChangeForm;
class JobRunner;
class StateView;

/// What would change a classifier's answer for one row. The ticked columns stay from row to row.
class ChangeDialog : public QDialog {
    Q_OBJECT
public:
    explicit ChangeDialog(QWidget* parent);

    /// `row` counts in `explained`.
    void openFor(std::shared_ptr<const ExplainData> explained, int row, const QString& rowName);

private:
    QWidget* makeAnswer();
    void search();
    void draw(const Counterfactual& answer, int wantedClass);

    std::shared_ptr<const ExplainData> explained_;
    int tableRow_ = 0;
    JobRunner* job_;
    QLabel* headline_;
    ChangeForm* form_;
    StateView* state_;
    QLabel* sentence_;
    QStandardItemModel* edits_;
    QTableView* view_;
};

} // namespace tabscope::ui
