#pragma once

#include "ui/charts/row_links.h"

#include <QWidget>

class QLabel;

namespace tabscope {
class TrainedModel;
struct Evaluation;
} // namespace tabscope

namespace tabscope::ui {

class Banner;
class PlotFigure;

/// A regression's predictions against the truth, its residuals, and its prediction interval.
class RegressionView : public QWidget {
    Q_OBJECT
public:
    RegressionView();

    void linkRows(const RowLinks& links);
    void showRows(const TrainedModel& model, const Evaluation& evaluation);

private:
    PlotFigure* fit_;
    PlotFigure* residuals_;
    Banner* interval_;
    QLabel* hint_;
};

} // namespace tabscope::ui
