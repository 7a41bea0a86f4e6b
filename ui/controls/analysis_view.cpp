#include "ui/controls/analysis_view.h"

#include "ui/document/job_runner.h"

namespace tabscope::ui {

AnalysisView::AnalysisView() : job_(new JobRunner(this)) {
    connect(job_, &JobRunner::progressed, this, &StateView::setProgress);
    connect(job_, &JobRunner::failed, this, [this](const QString& text) {
        showError(tr("This could not be worked out"), text, {tr("Try again"), [this] { start(); }});
    });
}

void AnalysisView::plan(const QString& title, std::function<void(JobRunner&)> launch) {
    job_->cancel();
    title_ = title;
    launch_ = std::move(launch);
    isDue_ = true;
    if (isVisible()) {
        start();
    }
}

void AnalysisView::decline(const QString& title, const QString& reason) {
    job_->cancel();
    launch_ = nullptr;
    isDue_ = false;
    showEmpty("info", title, reason);
}

void AnalysisView::showEvent(QShowEvent* event) {
    StateView::showEvent(event);
    if (isDue_) {
        start();
    }
}

void AnalysisView::start() {
    isDue_ = false;
    showBusy(title_, [this] {
        job_->cancel();
        showEmpty("stop", tr("Cancelled"), {}, {tr("Start again"), [this] { start(); }});
    });
    launch_(*job_);
}

} // namespace tabscope::ui
