#include "ui/pages/evaluate/classifier_view.h"

#include "engine/plots/classifier_plots.h"
#include "ui/charts/bar_figure.h"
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

ClassifierView::ClassifierView()
    : plotting_(new JobRunner(this)),
      top_(makeRow(nullptr, spacing::medium)),
      confusion_(new ConfusionFigure),
      byClass_(new BarFigure),
      threshold_(new ThresholdCard),
      classChoice_(new QWidget),
      class_(makeComboBox(tr("Class"))),
      roc_(new PlotFigure),
      precision_(new PlotFigure),
      calibration_(new PlotFigure) {
    byClass_->setMinimumWidth(30 * fontMetrics().averageCharWidth());
    roc_->explain({Term::Roc, Term::Threshold});
    precision_->explain({Term::PrecisionRecall, Term::Threshold});
    calibration_->explain({Term::Calibration});
    top_->addWidget(confusion_, 4);
    top_->addWidget(byClass_, 1);
    top_->addWidget(threshold_, 4);
    QHBoxLayout* choice = makeRow(classChoice_, spacing::small);
    choice->addWidget(makeLabel(tr("Show the curves for"), TextStyle::Muted));
    choice->addWidget(class_);
    choice->addStretch();
    class_->setMinimumContentsLength(16);
    QHBoxLayout* figures = makeRow(nullptr, spacing::medium);
    for (PlotFigure* figure : {roc_, precision_, calibration_}) {
        figure->setMinimumHeight(280);
        figures->addWidget(figure, 1);
    }
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->addLayout(top_, 2);
    column->addWidget(classChoice_);
    column->addLayout(figures, 3);

    connect(confusion_, &ConfusionFigure::cellChosen, this, &ClassifierView::chooseCell);
    connect(threshold_, &ThresholdCard::chosen, this, &ClassifierView::thresholdChosen);
    connect(class_, &QComboBox::activated, this, &ClassifierView::plotClass);
}

void ClassifierView::showRows(const TrainedModel& model, std::shared_ptr<const ScoredRows> scored, bool opensRows) {
    scored_ = std::move(scored);
    countedAt_ = model.threshold();
    QStringList classes;
    for (const std::string& name : model.target().classes) {
        classes << toQString(name);
    }
    const bool isBinary = classes.size() == 2;
    const plots::Cells counts = plots::confusionCells(*scored_, model.target().classes, model.threshold());
    if (classes != classes_) {
        classes_ = classes;
        class_->clear();
        class_->addItems(classes);
        const std::vector<int> bySize = plots::classesBySize(counts);
        class_->setCurrentIndex(isBinary || bySize.empty() ? 1 : bySize.front());
    }
    confusion_->showCounts(counts, opensRows);
    byClass_->setBars(plots::precisionAndRecallBars(counts));
    byClass_->setVisible(!isBinary);
    // A matrix of many classes needs all the width that it can get.
    constexpr int mostClassesForHalf = 10;
    top_->setStretchFactor(byClass_, classes.size() > mostClassesForHalf ? 1 : 3);
    classChoice_->setVisible(!isBinary);
    threshold_->setVisible(isBinary);
    if (isBinary) {
        threshold_->showModel(model, scored_);
    }
    plotClass();
}

void ClassifierView::chooseCell(int actualClass, int predictedClass) {
    Rows rows;
    for (int index = 0; index < scored_->size(); ++index) {
        if (scored_->actual[index] == actualClass && scored_->predictedClass(index, countedAt_) == predictedClass) {
            rows.push_back(scored_->rows[index]);
        }
    }
    emit rowsChosen(rows, tr("Actual %1, predicted %2").arg(classes_[actualClass], classes_[predictedClass]));
}

void ClassifierView::plotClass() {
    plotting_->start(
        [scored = scored_, index = class_->currentIndex()](Job&) { return plots::classPlots(*scored, index); },
        [this](const plots::ClassPlots& curves) {
            roc_->setPlot(curves.roc);
            precision_->setPlot(curves.precisionRecall);
            calibration_->setPlot(curves.calibration);
        });
}

} // namespace tabscope::ui
