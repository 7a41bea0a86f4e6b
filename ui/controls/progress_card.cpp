#include "ui/controls/progress_card.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/elided_label.h"
#include "ui/document/job_runner.h"
#include "ui/document/training_queue.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <utility>

namespace tabscope::ui {

namespace {

/// New text makes the page lay itself out again, which slows training down.
constexpr int updateIntervalMs = 400;

} // namespace

ProgressCard::ProgressCard(TrainingQueue& queue)
    : queue_(queue),
      status_(new ElidedLabel({}, TextStyle::Muted)),
      bar_(makeProgressBar()),
      pause_(makeButton(tr("Pause"), ButtonStyle::Normal, "pause")),
      stop_(makeButton(tr("Stop and keep the best"), ButtonStyle::Normal, "stop")) {
    QPushButton* cancel = makeButton(tr("Cancel"), ButtonStyle::Quiet);
    cancel->setToolTip(plainToolTip(tr("Discards this run and all runs in the queue.")));
    for (QPushButton* button : {cancel, stop_, pause_}) {
        addHeaderWidget(button);
    }
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    body()->addWidget(bar_);
    body()->addWidget(status_);

    connect(pause_, &QPushButton::clicked, this, &ProgressCard::togglePause);
    connect(stop_, &QPushButton::clicked, this, &ProgressCard::stop);
    connect(cancel, &QPushButton::clicked, &queue_, &TrainingQueue::cancel);
    connect(&queue_, &TrainingQueue::changed, this, &ProgressCard::showState);
    auto* due = new QTimer(this);
    due->setSingleShot(true);
    connect(due, &QTimer::timeout, this, &ProgressCard::showState);
    connect(&queue_, &TrainingQueue::liveChanged, this, [due] {
        if (!due->isActive()) {
            due->start(updateIntervalMs);
        }
    });
    connect(&queue_.job(), &JobRunner::busyChanged, this, [this] {
        stage_ = tr("Starting");
        stopping_ = false;
    });
    connect(&queue_.job(), &JobRunner::progressed, this, [this](const QString& stage) {
        if (std::exchange(stage_, stage) != stage) {
            showState();
        }
    });
    showState();
}

void ProgressCard::togglePause() {
    queue_.job().setPaused(!queue_.job().isPaused());
    showState();
}

void ProgressCard::stop() {
    stopping_ = true;
    queue_.job().stop();
    showState();
}

void ProgressCard::showState() {
    const TrainingSnapshot& snapshot = queue_.live().snapshot;
    const bool paused = queue_.job().isPaused();
    setTitle(queue_.live().name);
    const bool isTuning = queue_.live().activity == Activity::Tuning;
    bar_->setValue(qRound(snapshot.fraction * bar_->maximum()));
    if (const QString text = paused ? tr("Resume") : tr("Pause"); text != pause_->text()) {
        pause_->setText(text);
        pause_->setIcon(icon(paused ? "play" : "pause"));
    }
    pause_->setEnabled(!stopping_);
    stop_->setEnabled(!stopping_ && (isTuning || !snapshot.curves.empty()));

    QStringList parts{paused ? tr("Paused") : stage_};
    if (snapshot.fraction > 0 && snapshot.fraction < 1 && !stopping_) {
        parts << formatPercent(snapshot.fraction, 0) << tr("at most %1 left").arg(formatDuration(snapshot.secondsLeft));
    }
    if (queue_.waiting() > 0) {
        parts << tr("%1 more in the queue").arg(queue_.waiting());
    }
    status_->setText(parts.join("  ·  "));
}

} // namespace tabscope::ui
