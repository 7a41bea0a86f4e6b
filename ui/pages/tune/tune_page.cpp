#include "ui/pages/tune/tune_page.h"

#include "engine/workflows/tune/tune.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/progress_card.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/training_queue.h"
#include "ui/pages/tune/trials_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace tabscope::ui {

TunePage::TunePage(Document& document, TrainingQueue& queue)
    : Page(tr("Tune")),
      document_(document),
      queue_(queue),
      controls_(new QWidget),
      budget_(makeComboBox(tr("Time budget"))),
      search_(makeButton({}, ButtonStyle::Primary, "play")),
      progress_(new ProgressCard(queue)),
      outcome_(new Banner),
      trials_(new TrialsView) {
    for (const int minutes : {1, 2, 5, 15, 30, 60, 240, 480}) {
        budget_->addItem(formatDuration(minutes * 60), minutes * 60);
    }
    budget_->setCurrentIndex(2);
    remember(budget_, "tune/budget");
    outcome_->setDismissible(false);
    QHBoxLayout* row = makeRow(controls_, spacing::small);
    row->addWidget(makeLabel(budget_->accessibleName(), TextStyle::Muted));
    row->addWidget(budget_);
    row->addWidget(search_);
    addHeaderWidget(controls_);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::medium);
    column->addWidget(progress_);
    column->addWidget(outcome_);
    column->addWidget(trials_, 1);
    state().setContent(content);

    connect(search_, &QPushButton::clicked, this, &TunePage::search);
    connect(&queue_, &TrainingQueue::changed, this, &TunePage::invalidate);
    connect(&document_, &Document::tuningChanged, this, &TunePage::invalidate);
    connect(&document_, &Document::settingsChanged, this, &TunePage::invalidate);
    connect(&queue_.job(), &JobRunner::failed, this, [this](const QString& message) {
        if (queue_.live().activity == Activity::Tuning) {
            banner().showMessage(Tone::Bad, message);
        }
    });
}

void TunePage::refresh() {
    const bool hasTrials = !document_.tuning().trials.empty();
    const TrainSettings& settings = hasTrials ? document_.tuning().settings : document_.settings();
    controls_->setVisible(document_.target().has_value());
    controls_->setEnabled(!queue_.isBusy());
    const QString again = settings == document_.settings() ? tr("Search further") : tr("Start a new search");
    search_->setText(hasTrials ? again : tr("Start the search"));
    setSubtitle(document_.target() ? tr("%1 for %2, starting from the %3 preset")
                                         .arg(toQString(modelKind(settings.model).name), toQString(settings.target),
                                              translated(modelKind(settings.model).preset(settings.preset).name))
                                   : QString());
    if (hasTrials || queue_.isBusyWith(Activity::Tuning)) {
        progress_->setVisible(queue_.isBusyWith(Activity::Tuning));
        showOutcome();
        trials_->showTrials(document_.tuning());
        state().showContent();
    } else if (document_.target()) {
        state().showEmpty(
            "tune", tr("Let TabScope look for better options"),
            tr("It tries options within your time budget and drops poor trials early. It does not use the "
               "test rows, and it keeps the options that you have set on the Train page."));
    } else {
        state().showEmpty("tune", tr("Nothing to tune yet"), tr("Tuning needs a table and a target."),
                          goTo(tr("Go to Data"), PageId::Data));
    }
}

void TunePage::search() {
    banner().hide();
    queue_.tune(budget_->currentData().toDouble());
}

void TunePage::showOutcome() {
    const Tuning& tuning = document_.tuning();
    const QString count = formatCount(std::ssize(tuning.trials));
    if (queue_.isBusyWith(Activity::Tuning) || tuning.best < 0) {
        outcome_->hide();
    } else if (tuning.best == 0) {
        outcome_->showMessage(Tone::Note,
                              tr("After %1 trials, nothing has beaten the options that it started from.").arg(count));
    } else {
        outcome_->showMessage(
            Tone::Good,
            tr("The best of %1 trials lowers the validation error by %2. The gain on test rows is "
               "often smaller.")
                .arg(count, formatPercent(1 - *tuning.trials[tuning.best].relativeError)),
            {document_.target() ? tr("Train with these options") : QString(), [this] { trainBest(); }});
    }
}

void TunePage::trainBest() {
    // The Train page's options are not changed, because the search could not be continued if they were.
    TrainSettings settings = document_.tuning().settings;
    settings.changes = settings.changes.with(document_.tuning().bestChanges());
    queue_.train(settings);
    emit pageRequested(PageId::Train);
}

} // namespace tabscope::ui
