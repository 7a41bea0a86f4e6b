#pragma once

#include "engine/project/recipe.h"
#include "ui/controls/page.h"

#include <QElapsedTimer>

namespace tabscope {
struct Curve;
namespace plots {
struct TrainingCurves;
} // namespace plots
} // namespace tabscope

namespace tabscope::ui {

class AlternativeOffer;
class CheckList;
class Document;
class ObjectiveSummary;
class PlotFigure;
class ProgressCard;
class ResultCard;
class RunList;
class SetupPanel;
class TrainingQueue;

/// Sets a run up, and shows it as it trains.
class TrainPage : public Page {
    Q_OBJECT
public:
    TrainPage(Document& document, TrainingQueue& queue, RecipeToCommand toCommand);

    SetupPanel& setup() const { return *setup_; }
    ProgressCard& progress() const { return *progress_; }

protected:
    void refresh() override;

private:
    QWidget* makeResults();
    void showResults();
    void showLive();
    void showCurves(const plots::TrainingCurves& curves);
    void showPretraining(const std::vector<Curve>& curves);

    Document& document_;
    TrainingQueue& queue_;
    SetupPanel* setup_;
    StateView* results_;
    ProgressCard* progress_;
    ResultCard* result_;
    ObjectiveSummary* objective_;
    AlternativeOffer* alternatives_;
    Banner* encoderReady_;
    CheckList* checks_;
    PlotFigure* loss_;
    PlotFigure* metric_;
    RunList* runs_;
    QElapsedTimer sinceDrawing_;
    bool showsEncoder_ = false; ///< Pretraining ended more recently than any run.
};

} // namespace tabscope::ui
