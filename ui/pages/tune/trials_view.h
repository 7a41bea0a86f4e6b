#pragma once

#include <QWidget>

class QStandardItemModel;
class QTableView;

namespace tabscope {
struct Tuning;
} // namespace tabscope

namespace tabscope::ui {

class PlotFigure;

/// A search's trials, as a plot above a table.
class TrialsView : public QWidget {
    Q_OBJECT
public:
    TrialsView();

    void showTrials(const Tuning& tuning);

private:
    void plot(const Tuning& tuning);
    void list(const Tuning& tuning);

    PlotFigure* figure_;
    QStandardItemModel* rows_;
    QTableView* view_;
};

} // namespace tabscope::ui
