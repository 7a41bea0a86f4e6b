#pragma once

#include "ui/controls/page.h"

class QComboBox;

namespace tabscope::ui {

class Document;
class ProgressCard;
class TrainingQueue;
class TrialsView;

/// Searches for better options within a time budget, and trains with the best.
class TunePage : public Page {
    Q_OBJECT
public:
    TunePage(Document& document, TrainingQueue& queue);

protected:
    void refresh() override;

private:
    void search();
    void showOutcome();
    void trainBest();

    Document& document_;
    TrainingQueue& queue_;
    QWidget* controls_;
    QComboBox* budget_;
    QPushButton* search_;
    ProgressCard* progress_;
    Banner* outcome_;
    TrialsView* trials_;
};

} // namespace tabscope::ui
