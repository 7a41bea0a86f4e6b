#include "ui/pages/explain/job_progress.h"

#include "ui/common/theme.h"
#include "ui/controls/elided_label.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace tabscope::ui {

JobProgress::JobProgress(JobRunner& job) {
    constexpr int delayMs = 200;
    auto* parts = new QWidget;
    auto* stage = new ElidedLabel({}, TextStyle::Caption);
    QProgressBar* bar = makeProgressBar();
    QToolButton* cancel = makeIconButton("close", tr("Cancel"));
    bar->setMinimumWidth(spacing::page);
    bar->setMaximumWidth(5 * spacing::page);
    QHBoxLayout* row = makeRow(parts, spacing::small);
    row->addWidget(bar, 1);
    row->addWidget(cancel);
    row->addWidget(stage, 1);
    makeRow(this, 0)->addWidget(parts);
    parts->hide();

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, parts, &QWidget::show);
    connect(cancel, &QToolButton::clicked, &job, &JobRunner::cancel);
    connect(&job, &JobRunner::busyChanged, this, [=](bool busy) {
        busy ? delay->start(delayMs) : delay->stop();
        parts->hide();
        stage->clear();
        bar->setValue(0);
    });
    connect(&job, &JobRunner::progressed, this, [=](const QString& text, double fraction) {
        stage->setText(text);
        bar->setValue(qRound(fraction * bar->maximum()));
    });
}

} // namespace tabscope::ui
