#pragma once

#include "ui/controls/state_view.h"

namespace tabscope::ui {

class JobRunner;

/// Shows the result of a job that runs only once the view is seen, with its progress, its failure and a Cancel button.
class AnalysisView : public StateView {
    Q_OBJECT
public:
    AnalysisView();

protected:
    /// Drops the result and any running job. `launch` starts the next, whose callback should call `showContent`.
    void plan(const QString& title, std::function<void(JobRunner&)> launch);
    /// Drops them, and says why there is nothing to show.
    void decline(const QString& title, const QString& reason);

    void showEvent(QShowEvent* event) override;

private:
    void start();

    JobRunner* job_;
    QString title_;
    std::function<void(JobRunner&)> launch_;
    bool isDue_ = false;
};

} // namespace tabscope::ui
