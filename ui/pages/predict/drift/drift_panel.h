#pragma once

#include "ui/controls/analysis_view.h"
#include "ui/document/document.h"

class QStandardItemModel;
class QTableView;

namespace tabscope {
struct DriftReport;
}

namespace tabscope::ui {

class BarFigure;
class PlotFigure;
class SegmentedControl;

/// How a file differs from a run's training rows, column by column, and how the scores have fared over time.
class DriftPanel : public AnalysisView {
    Q_OBJECT
public:
    DriftPanel();

    void setSubject(const RunPtr& run, const ScoredFile& file);

private:
    void showReport(std::shared_ptr<const DriftReport> report);
    void fillColumns();
    void fillHistory();
    void showView(int view);

    std::shared_ptr<const DriftReport> report_;
    SegmentedControl* viewChoice_;
    Banner* verdict_;
    QStackedWidget* views_;
    QStandardItemModel* columns_;
    QTableView* columnsView_;
    BarFigure* shares_;
    QStandardItemModel* periods_;
    QTableView* periodsView_;
    PlotFigure* history_;
};

} // namespace tabscope::ui
