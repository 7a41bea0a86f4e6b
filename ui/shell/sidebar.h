#pragma once

#include "ui/controls/page.h"

#include <QFrame>

class QButtonGroup;
class QComboBox;
class QVBoxLayout;

namespace tabscope::ui {

class Document;
class TrainingQueue;

/// The buttons for the pages. Below them are the choice of the current run and the progress of training.
class Sidebar : public QFrame {
    Q_OBJECT
public:
    Sidebar(Document& document, TrainingQueue& queue);

    void addPage(PageId page, const QString& name, const QString& iconName);
    void addGap();
    void setCurrent(PageId page);

signals:
    void pageChosen(tabscope::ui::PageId page);

private:
    void showRuns();
    void showTraining();

    Document& document_;
    TrainingQueue& queue_;
    QButtonGroup* buttons_;
    QVBoxLayout* pages_;
    QComboBox* run_;
    QLabel* trainingName_;
    QProgressBar* trainingBar_;
};

} // namespace tabscope::ui
