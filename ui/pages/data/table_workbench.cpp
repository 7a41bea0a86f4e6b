#include "ui/pages/data/table_workbench.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/segmented_control.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/pages/data/steps/step_buttons.h"
#include "ui/pages/data/steps/step_editor.h"
#include "ui/pages/data/steps/step_list.h"
#include "ui/pages/data/survey_view.h"
#include "ui/pages/data/table_overview.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace tabscope::ui {

TableWorkbench::TableWorkbench(Document& document)
    : document_(document),
      editor_(new StepEditor(document, this)),
      views_(new SegmentedControl({tr("Columns and rows"), tr("Look before training")}, tr("View"))),
      search_(new QLineEdit),
      busy_(new QWidget),
      buttons_(new StepButtons(document)),
      steps_(new StepList),
      overview_(new TableOverview) {
    auto* survey = new SurveyView(document);
    auto* stack = new QStackedWidget;
    stack->addWidget(overview_);
    stack->addWidget(survey);
    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->addLayout(makeToolBar());
    column->addWidget(steps_);
    column->addWidget(stack, 1);

    connect(views_, &SegmentedControl::chosen, stack, &QStackedWidget::setCurrentIndex);
    connect(search_, &QLineEdit::textChanged, overview_, &TableOverview::setSearch);
    connect(search_, &QLineEdit::textChanged, survey, &SurveyView::setSearch);
    connect(&document, &Document::workEnding, search_, &QLineEdit::clear);
    connect(overview_, &TableOverview::roleChosen, &document, &Document::setRoles);
    connect(overview_, &TableOverview::typeChosen, this, &TableWorkbench::typeChosen);
    connect(buttons_, &StepButtons::stepWanted, this, &TableWorkbench::addStep);
    connect(steps_, &StepList::changeWanted, editor_, &StepEditor::change);
    connect(steps_, &StepList::removalWanted, this, &TableWorkbench::removeStep);
    for (const JobRunner* job : {&editor_->job(), &document.preparing()}) {
        connect(job, &JobRunner::busyChanged, this, &TableWorkbench::showWhetherBusy);
        connect(job, &JobRunner::failed, this, &TableWorkbench::failed);
    }
    showWhetherBusy();
}

void TableWorkbench::showTable() {
    steps_->setSteps(document_.prepared());
    overview_->setTable(document_.table(), document_.roles(), document_.prepared());
}

QLayout* TableWorkbench::makeToolBar() {
    search_->setAccessibleName(tr("Find a column"));
    search_->setPlaceholderText(tr("Find a column"));
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(26 * fontMetrics().averageCharWidth());
    QPushButton* cancel = makeButton(tr("Cancel"), ButtonStyle::Quiet);
    connect(cancel, &QPushButton::clicked, &editor_->job(), &JobRunner::cancel);
    connect(cancel, &QPushButton::clicked, &document_.preparing(), &JobRunner::cancel);
    QHBoxLayout* waiting = makeRow(busy_, spacing::tiny);
    waiting->addWidget(makeLabel(tr("Preparing…"), TextStyle::Muted));
    waiting->addWidget(cancel);

    QHBoxLayout* bar = makeRow(nullptr, spacing::small);
    bar->addWidget(views_);
    bar->addWidget(search_);
    bar->addStretch();
    bar->addWidget(busy_);
    bar->addWidget(buttons_);
    return bar;
}

void TableWorkbench::addStep(PreparationStep step) {
    if (auto* recode = std::get_if<RecodeStep>(&step)) {
        recode->column = overview_->currentColumn();
    }
    editor_->add(std::move(step));
}

void TableWorkbench::removeStep(int place) {
    PreparationSteps steps = document_.settings().steps;
    steps.erase(steps.begin() + place);
    document_.setSteps(steps);
}

/// The list is about to change, so the places of its lines must not be used meanwhile.
void TableWorkbench::showWhetherBusy() {
    const bool isBusy = editor_->job().isBusy() || document_.preparing().isBusy();
    busy_->setVisible(isBusy);
    steps_->setEnabled(!isBusy);
    buttons_->setEnabled(!isBusy);
}

} // namespace tabscope::ui
