#include "ui/shell/sidebar.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/controls/elided_label.h"
#include "ui/controls/icon_label.h"
#include "ui/document/document.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>

namespace tabscope::ui {

Sidebar::Sidebar(Document& document, TrainingQueue& queue)
    : document_(document),
      queue_(queue),
      buttons_(new QButtonGroup(this)),
      pages_(makeColumn(nullptr, 2)),
      run_(makeComboBox({})),
      trainingName_(new ElidedLabel({}, TextStyle::Caption)),
      trainingBar_(makeProgressBar()) {
    setLook(this, "sidebar");
    setAccessibleName(tr("Pages"));
    setFixedWidth(std::max(168, 10 * fontMetrics().height()));
    QHBoxLayout* brand = makeRow(nullptr, spacing::small);
    brand->setContentsMargins(spacing::small, spacing::small, 0, spacing::medium);
    brand->addWidget(new IconLabel(26, icon("tabscope")));
    brand->addWidget(makeLabel("TabScope", TextStyle::Heading));

    QVBoxLayout* column = makeColumn(this, spacing::small);
    column->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::large);
    column->addLayout(brand);
    column->addLayout(pages_);
    column->addStretch();
    column->addWidget(trainingName_);
    column->addWidget(trainingBar_);
    column->addWidget(makeField(tr("Current run"), run_, tr("The run that Evaluate, Explain and Predict are about.")));
    if (languageTag() != "en") {
        column->addWidget(makeParagraph(tr("This translation was made by a machine."), TextStyle::Caption));
    }

    // The arrow keys check a button without clicking it, so the click signal would not do.
    connect(buttons_, &QButtonGroup::idToggled, this, [this](int page, bool checked) {
        if (checked) {
            emit pageChosen(static_cast<PageId>(page));
        }
    });
    connect(run_, &QComboBox::activated, this, [this] { document_.setCurrentRun(run_->currentData().toInt()); });
    connect(&document_, &Document::runsChanged, this, &Sidebar::showRuns);
    connect(&document_, &Document::currentRunChanged, this, &Sidebar::showRuns);
    connect(&queue_, &TrainingQueue::changed, this, &Sidebar::showTraining);
    connect(&queue_, &TrainingQueue::liveChanged, this, &Sidebar::showTraining);
    showRuns();
    showTraining();
}

void Sidebar::addPage(PageId page, const QString& name, const QString& iconName) {
    QPushButton* button = makeButton(name, ButtonStyle::Normal, iconName);
    setLook(button, "page");
    button->setIconSize({26, 18});
    button->setCheckable(true);
    buttons_->addButton(button, static_cast<int>(page));
    pages_->addWidget(button);
}

void Sidebar::addGap() {
    auto* line = new QFrame;
    setLook(line, "footer");
    line->setFixedHeight(1);
    pages_->addSpacing(spacing::small);
    pages_->addWidget(line);
    pages_->addSpacing(spacing::small);
}

void Sidebar::setCurrent(PageId page) {
    const QSignalBlocker quiet(this);
    QAbstractButton* button = buttons_->button(static_cast<int>(page));
    if (buttons_->checkedButton() != nullptr && buttons_->checkedButton()->hasFocus()) {
        button->setFocus();
    }
    button->setChecked(true);
    showTraining();
}

void Sidebar::showRuns() {
    run_->clear();
    for (const RunPtr& run : document_.runs()) {
        run_->addItem(run->name, run->id);
    }
    const RunPtr current = document_.currentRun();
    run_->setCurrentIndex(current ? run_->findData(current->id) : -1);
    run_->parentWidget()->setVisible(run_->count() > 0);
}

void Sidebar::showTraining() {
    const bool shown = queue_.isBusy() && buttons_->checkedId() != static_cast<int>(PageId::Train);
    trainingName_->setVisible(shown);
    trainingBar_->setVisible(shown);
    trainingName_->setText(queue_.live().name);
    trainingBar_->setValue(qRound(queue_.live().snapshot.fraction * trainingBar_->maximum()));
}

} // namespace tabscope::ui
