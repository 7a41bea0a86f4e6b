#pragma once

#include "engine/scoring/ranking/stakes.h"

#include <QWidget>
#include <memory>

class QLabel;

namespace tabscope {
class TrainedModel;
struct ScoredRows;
struct Worth;
} // namespace tabscope

namespace tabscope::ui {

class BarFigure;
class JobRunner;
class PlotFigure;
class StakesForm;
class StateView;

/// Whom to act on: the costs and the capacity, and the gains, lift and profit that follow.
class WorthPanel : public QWidget {
    Q_OBJECT
public:
    WorthPanel();

    /// The model must have two classes.
    void showRows(const TrainedModel& model, const std::shared_ptr<const ScoredRows>& scored);

signals:
    void stakesChosen(const tabscope::Stakes& stakes);
    void listWanted();

private:
    QWidget* makeSummary();
    void draw(const TrainedModel& model, const Worth& worth);

    JobRunner* job_;
    StakesForm* form_;
    Stakes shownStakes_;
    StateView* state_;
    QLabel* sentences_;
    QWidget* figures_;
    PlotFigure* gains_;
    BarFigure* lift_;
    PlotFigure* profit_;
};

} // namespace tabscope::ui
