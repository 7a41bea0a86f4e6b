#pragma once

#include "ui/controls/card.h"

class QProgressBar;
class QPushButton;

namespace tabscope::ui {

class TrainingQueue;

/// The progress of training, with the buttons that pause, stop and cancel it.
class ProgressCard : public Card {
    Q_OBJECT
public:
    explicit ProgressCard(TrainingQueue& queue);

    void togglePause();
    void stop();

private:
    void showState();

    TrainingQueue& queue_;
    QLabel* status_;
    QProgressBar* bar_;
    QPushButton* pause_;
    QPushButton* stop_;
    QString stage_;
    bool stopping_ = false;
};

} // namespace tabscope::ui
