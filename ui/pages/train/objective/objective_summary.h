#pragma once

#include "ui/document/run.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace tabscope::ui {

class TrainingQueue;

/// What a finished run's loss and monotone columns were, and its scores on further targets. Hidden for a plain run.
class ObjectiveSummary : public QWidget {
    Q_OBJECT
public:
    explicit ObjectiveSummary(TrainingQueue& queue);

    void showRun(const RunPtr& run);

private:
    void addTarget(const TrainResult& result, QGridLayout& grid);

    TrainingQueue& queue_;
    RunPtr run_;
    QLabel* sentences_;
    QWidget* targets_ = nullptr;
};

} // namespace tabscope::ui
