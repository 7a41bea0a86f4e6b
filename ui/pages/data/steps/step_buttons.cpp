#include "ui/pages/data/steps/step_buttons.h"

#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/document.h"
#include "ui/pages/data/steps/step_dialog.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tabscope::ui {

StepButtons::StepButtons(Document& document)
    : document_(document),
      undo_(makeIconButton("undo", tr("Undo the last change to the steps"))),
      redo_(makeIconButton("redo", tr("Redo the change to the steps"))) {
    const std::vector<PreparationSteps> sections{
        {FilterStep(), DeriveStep()},
        {RecodeStep{RecodeStep::Kind::Merge}, RecodeStep{RecodeStep::Kind::Order},
         RecodeStep{RecodeStep::Kind::Missing}},
        {AppendStep(), JoinStep{JoinStep::Kind::Lookup}, JoinStep{JoinStep::Kind::Summary}}};
    auto* menu = new QMenu(this);
    for (const PreparationSteps& section : sections) {
        menu->addSeparator();
        for (const PreparationStep& step : section) {
            menu->addAction(StepDialog::titleOf(step) + "…", this, [this, step] { emit stepWanted(step); });
        }
    }
    QPushButton* add = makeButton(tr("Prepare the table"));
    setLook(add, "menu");
    add->setMenu(menu);
    undo_->setShortcut(QKeySequence::Undo);
    redo_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    QHBoxLayout* row = makeRow(this, spacing::tiny);
    row->addWidget(undo_);
    row->addWidget(redo_);
    row->addWidget(add);

    connect(undo_, &QToolButton::clicked, &document, &Document::undoSteps);
    connect(redo_, &QToolButton::clicked, &document, &Document::redoSteps);
    connect(&document, &Document::tableChanged, this, &StepButtons::follow);
    follow();
}

void StepButtons::follow() {
    const StepHistory& history = document_.stepHistory();
    undo_->setEnabled(!history.earlier.empty());
    redo_->setEnabled(!history.later.empty());
    for (QToolButton* button : {undo_, redo_}) {
        button->setVisible(!history.earlier.empty() || !history.later.empty());
    }
}

} // namespace tabscope::ui
