#pragma once

#include <QWidget>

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

    void showRows(const TrainedModel& model, const Evaluation& evaluation);

private:
    PlotFigure* fit_;
    PlotFigure* residuals_;
    Banner* interval_;
};

} // namespace tabscope::ui
