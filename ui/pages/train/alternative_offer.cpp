#include "ui/pages/train/alternative_offer.h"

#include "engine/workflows/train/alternatives.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <utility>

namespace tabscope::ui {

AlternativeOffer::AlternativeOffer(Document& document, TrainingQueue& queue)
    : document_(document),
      queue_(queue),
      job_(new JobRunner(this)),
      text_(makeParagraph()),
      use_(makeButton(tr("Use it"))),
      others_(makeButton(tr("Other models"), ButtonStyle::Quiet)),
      menu_(new QMenu(this)) {
    use_->setToolTip(plainToolTip(tr("Adds it as a run, to evaluate, explain, predict with and export.")));
    others_->setMenu(menu_);
    QHBoxLayout* row = makeRow(this, spacing::small);
    row->addWidget(text_, 1);
    row->addWidget(use_);
    row->addWidget(others_);

    connect(use_, &QPushButton::clicked, this, [this] { use(*alternatives_->recommended()); });
    connect(job_, &JobRunner::failed, this, [this](const QString& problem) {
        showOnly(problem, true);
        isStale_ = true;
    });
    for (const auto signal : {&Document::runsChanged, &Document::currentRunChanged}) {
        connect(&document_, signal, this, [this] {
            job_->cancel();
            isStale_ = true;
        });
    }
    connect(&document_, &Document::runsChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void AlternativeOffer::refresh() {
    const RunPtr run = document_.currentRun();
    if (!run || !std::exchange(isStale_, false)) {
        return;
    }
    const bool canBeScoredAgain = run->table.columnCount() > 0 && (run->testTable || !run->recipe.testTable);
    setVisible(!run->model.isNetwork() || (canHaveAlternatives(*run) && canBeScoredAgain));
    if (!run->model.isNetwork()) {
        showOnly(translated(run->model.describeOrigin()));
        return;
    }
    showOnly(tr("Comparing the models on the validation rows…"));
    job_->start(
        [run, runs = document_.runs()](Job&) {
            std::vector<const TrainResult*> others;
            others.reserve(runs.size());
            for (const RunPtr& other : runs) {
                others.push_back(other.get());
            }
            return std::make_shared<const Alternatives>(findAlternatives(*run, others));
        },
        [this](std::shared_ptr<const Alternatives> found) { showAlternatives(std::move(found)); });
}

void AlternativeOffer::showAlternatives(std::shared_ptr<const Alternatives> alternatives) {
    alternatives_ = std::move(alternatives);
    const Alternative* best = alternatives_->recommended();
    showOnly(translated(alternatives_->summary()));
    styleLabel(text_, best != nullptr ? TextStyle::Body : TextStyle::Muted);
    use_->setVisible(best != nullptr);
    others_->setVisible(!alternatives_->list.empty());
    menu_->clear();
    for (const Alternative& alternative : alternatives_->list) {
        menu_->addAction(translated(alternatives_->label(alternative)), this,
                         [this, &alternative] { use(alternative); });
    }
}

void AlternativeOffer::showOnly(const QString& text, bool isProblem) {
    text_->setText(text);
    styleLabel(text_, isProblem ? TextStyle::Warning : TextStyle::Muted);
    use_->hide();
    others_->hide();
}

void AlternativeOffer::use(const Alternative& alternative) {
    const QString name = translated(alternative.name);
    showOnly(tr("Scoring %1…").arg(translated(alternative.description)));
    job_->start(
        [run = document_.currentRun(), alternatives = alternatives_, chosen = &alternative](Job& job) {
            const PlannedRun plan{.recipe = run->recipe, .table = run->table, .testTable = run->testTable};
            return plan.with(withAlternative(*run, *alternatives, *chosen, plan.request(), job));
        },
        [this, name](Run run) { queue_.addFinished(std::move(run), name); });
}

} // namespace tabscope::ui
