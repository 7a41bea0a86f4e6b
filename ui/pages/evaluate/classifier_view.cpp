#include "ui/pages/evaluate/classifier_view.h"

#include "engine/scoring/classification.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/evaluate/confusion_figure.h"
#include "ui/pages/evaluate/threshold_card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace tabscope::ui {

namespace {

struct ClassPlots {
    Plot roc;
    Plot precision;
    Plot calibration;
};

Series curve(const std::vector<PlotPoint>& points) {
    Series series{.name = ClassifierView::tr("Model")};
    for (const PlotPoint& point : points) {
        series.points.emplace_back(point.x, point.y);
    }
    return series;
}

Plot unitPlot(const QString& x, const QString& y, std::vector<Series> series) {
    return {{x, 0, 1}, {y, 0, 1.01}, std::move(series)};
}

ClassPlots plotsOf(const ScoredRows& scored, int positiveClass) {
    const ThresholdSweep sweep = sweepThresholds(scored, positiveClass);
    const double share = sweep.positives / (sweep.positives + sweep.negatives);
    const auto guide = [](const QString& name, double left, double right) {
        return Series{name, {{0, left}, {1, right}}, Stroke::Dashes, neutralColour};
    };
    Series bins = curve({});
    for (const CalibrationBin& bin : calibration(scored, positiveClass)) {
        bins.points.emplace_back(bin.predicted, bin.observed);
    }
    const QString guessing = ClassifierView::tr("Guessing");
    return {unitPlot(ClassifierView::tr("False alarm rate"), ClassifierView::tr("Share found"),
                     {curve(rocCurve(sweep)), guide(guessing, 0, 1)}),
            unitPlot(ClassifierView::tr("Recall (share found)"), ClassifierView::tr("Precision"),
                     {curve(precisionRecallCurve(sweep)), guide(guessing, share, share)}),
            unitPlot(ClassifierView::tr("Predicted probability"), ClassifierView::tr("Actual share"),
                     {bins, {{}, bins.points, Stroke::Markers}, guide(ClassifierView::tr("Perfect"), 0, 1)})};
}

} // namespace

ClassifierView::ClassifierView()
    : plotting_(new JobRunner(this)),
      confusion_(new ConfusionFigure),
      threshold_(new ThresholdCard),
      classChoice_(new QWidget),
      class_(makeComboBox(tr("Class"))),
      roc_(new PlotFigure(tr("ROC curve"))),
      precision_(new PlotFigure(tr("Precision and recall"), tr("How many alarms are right, as more is found."))),
      calibration_(new PlotFigure(tr("Calibration"), tr("Whether the probabilities can be believed."))) {
    roc_->explain({Term::Roc, Term::Threshold});
    precision_->explain({Term::PrecisionRecall, Term::Threshold});
    calibration_->explain({Term::Calibration});
    QHBoxLayout* top = makeRow(nullptr, spacing::medium);
    top->addWidget(confusion_, 1);
    top->addWidget(threshold_, 1);
    QHBoxLayout* choice = makeRow(classChoice_, spacing::small);
    choice->addWidget(makeLabel(tr("One class against the rest:"), TextStyle::Muted));
    choice->addWidget(class_);
    choice->addStretch();
    class_->setMinimumContentsLength(16);
    QHBoxLayout* plots = makeRow(nullptr, spacing::medium);
    for (PlotFigure* figure : {roc_, precision_, calibration_}) {
        figure->setMinimumHeight(280);
        plots->addWidget(figure, 1);
    }
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->addLayout(top, 2);
    column->addWidget(classChoice_);
    column->addLayout(plots, 3);

    connect(confusion_, &ConfusionFigure::cellChosen, this, &ClassifierView::cellChosen);
    connect(threshold_, &ThresholdCard::chosen, this, &ClassifierView::thresholdChosen);
    connect(class_, &QComboBox::activated, this, &ClassifierView::plotClass);
}

void ClassifierView::showRows(const TrainedModel& model, std::shared_ptr<const ScoredRows> scored, bool opensRows) {
    scored_ = std::move(scored);
    QStringList classes;
    for (const std::string& name : model.target().classes) {
        classes << toQString(name);
    }
    const bool isBinary = classes.size() == 2;
    if (classes != classes_) {
        classes_ = classes;
        class_->clear();
        class_->addItems(classes);
        class_->setCurrentIndex(isBinary ? 1 : 0);
    }
    confusion_->showCounts(confusionMatrix(*scored_, model.threshold()), classes, opensRows);
    classChoice_->setVisible(!isBinary);
    threshold_->setVisible(isBinary);
    if (isBinary) {
        threshold_->showModel(model);
    }
    plotClass();
}

void ClassifierView::plotClass() {
    plotting_->start([scored = scored_, index = class_->currentIndex()](Job&) { return plotsOf(*scored, index); },
                     [this](const ClassPlots& plots) {
                         roc_->setCaption(plots.roc.series[0].points.isEmpty()
                                              ? tr("Undefined: it needs rows of this class and of another.")
                                              : tr("What is found for each rate of false alarms."));
                         roc_->setPlot(plots.roc);
                         precision_->setPlot(plots.precision);
                         calibration_->setPlot(plots.calibration);
                     });
}

} // namespace tabscope::ui
