#pragma once

#include "ui/controls/page.h"

#include <set>

class QListWidget;

namespace tabscope {
struct ModelComparison;
}

namespace tabscope::ui {

class ChangesView;
class ComparisonTable;
class Document;
class JobRunner;
class PlotFigure;
class ProgressCard;
class RelianceView;
class SegmentedControl;
class TrainingQueue;
struct ComparedRuns;

/// Says which of the ticked runs is better, and shows them side by side. It also repeats a run on a newer file.
class ComparePage : public Page {
    Q_OBJECT
public:
    ComparePage(Document& document, TrainingQueue& queue);

protected:
    void refresh() override;

private:
    QWidget* makeContent();
    void showView(QWidget* view);
    ComparedRuns tickedRuns() const;
    void compare();
    void judge(const ComparedRuns& compared);
    void showVerdict(const ModelComparison& comparison);
    void repeat();
    void showRepeat(int earlierRun, int newRun, const QString& notes);

    Document& document_;
    TrainingQueue& queue_;
    JobRunner* judging_;
    QPushButton* repeat_;
    ProgressCard* progress_;
    Banner* verdict_;
    QListWidget* choice_;
    ComparisonTable* table_;
    SegmentedControl* viewChoice_;
    QStackedWidget* views_;
    RelianceView* reliance_;
    PlotFigure* curves_;
    ChangesView* changes_;
    std::set<int> leftOut_; ///< The ids of the runs that the user has unticked.
};

} // namespace tabscope::ui
