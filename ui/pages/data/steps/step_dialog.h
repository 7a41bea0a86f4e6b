#pragma once

#include "engine/workflows/prepare/prepare.h"

#include <QDialog>

class QTableView;
class QTimer;

namespace tabscope::ui {

class Banner;
class JobRunner;
class SourceRowsModel;
class StepForm;

/// What a step is tried on.
struct StepInputs {
    SharedPreparedTable before;
    Table secondTable; ///< Empty unless the step reads one.
};

/// A step's form, above the table as the step would leave it.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    StepDialog(QWidget* parent, const PreparationStep& step, StepInputs inputs);

    /// What a kind of step is called, in the menu and over its form.
    static QString titleOf(const PreparationStep& step);

signals:
    void stepChosen(const tabscope::PreparationStep& step);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void startPreview();
    void showPreview(StepPreview preview);
    void showProblem(const QString& text, bool isError);

    StepInputs inputs_;
    std::optional<PreparationStep> previewed_; ///< Set while the preview is of the form as it stands.
    JobRunner* previewing_;
    QTimer* pause_; ///< Waits for a pause in the typing.
    StepForm* form_;
    Banner* status_;
    SourceRowsModel* rows_;
    QTableView* rowsView_;
    QPushButton* apply_;
};

} // namespace tabscope::ui
