#include "ui/pages/train/train_page.h"

#include "engine/plots/training_plots.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/theme.h"
#include "ui/controls/checks/check_list.h"
#include "ui/controls/controls.h"
#include "ui/controls/progress_card.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"
#include "ui/pages/train/alternative_offer.h"
#include "ui/pages/train/objective/objective_summary.h"
#include "ui/pages/train/result_card.h"
#include "ui/pages/train/run_list.h"
#include "ui/pages/train/setup_panel.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tabscope::ui {

namespace {

/// Drawing slows training down, so the curves are redrawn at most this often.
constexpr int redrawIntervalMs = 750;

} // namespace

TrainPage::TrainPage(Document& document, TrainingQueue& queue, RecipeToCommand toCommand)
    : Page(tr("Train")),
      document_(document),
      queue_(queue),
      setup_(new SetupPanel(document, queue)),
      results_(new StateView),
      progress_(new ProgressCard(queue)),
      result_(new ResultCard),
      objective_(new ObjectiveSummary(queue)),
      alternatives_(new AlternativeOffer(document, queue)),
      encoderReady_(new Banner),
      checks_(new CheckList(CheckList::Mode::Record)),
      loss_(new PlotFigure),
      metric_(new PlotFigure),
      runs_(new RunList(document, toCommand)) {
    results_->setContent(makeScrollArea(makeResults()));
    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, spacing::medium);
    row->addWidget(setup_);
    row->addWidget(results_, 1);
    state().setContent(content);

    const auto showFailure = [this](const QString& message) { banner().showMessage(Tone::Bad, message); };
    connect(setup_, &SetupPanel::described, this, &TrainPage::setSubtitle);
    connect(setup_, &SetupPanel::failed, this, showFailure);
    connect(&queue_.job(), &JobRunner::failed, this, [this, showFailure](const QString& message) {
        if (queue_.live().activity != Activity::Tuning) {
            showFailure(message);
        }
    });
    connect(runs_, &RunList::noted, this, [this](const QString& text) { banner().showMessage(Tone::Note, text); });
    connect(&queue_, &TrainingQueue::placed, &banner(), &Banner::hide);
    connect(&queue_, &TrainingQueue::changed, this, &TrainPage::invalidate);
    connect(&queue_, &TrainingQueue::liveChanged, this, [this] {
        if (isVisible() && (!sinceDrawing_.isValid() || sinceDrawing_.hasExpired(redrawIntervalMs))) {
            showLive();
        }
    });
    connect(&queue_, &TrainingQueue::pretrained, this, [this] { showsEncoder_ = true; });
    connect(&document_, &Document::settingsChanged, this, &TrainPage::invalidate);
    connect(&document_, &Document::tableChanged, &banner(), &Banner::hide);
    connect(&document_, &Document::currentRunChanged, this, [this] {
        showsEncoder_ = false;
        invalidate();
    });
}

void TrainPage::refresh() {
    if (!document_.hasTable() && document_.runs().empty()) {
        setSubtitle({});
        state().showEmpty("table", tr("No table yet"), tr("A model learns from the rows of a table."),
                          goTo(tr("Open a table"), PageId::Start));
        return;
    }
    if (!document_.target() && document_.runs().empty() && !queue_.isBusy()) {
        setSubtitle({});
        state().showEmpty("table", tr("No target yet"),
                          tr("The target is the column that the model learns to predict."),
                          goTo(tr("Choose the target"), PageId::Data));
        return;
    }
    state().showContent();
    setup_->setVisible(document_.hasTable());
    if (document_.hasTable()) {
        setup_->refresh();
    }
    showResults();
}

QWidget* TrainPage::makeResults() {
    for (const auto& [text, page] :
         {std::pair{tr("Explain it"), PageId::Explain}, {tr("All scores"), PageId::Evaluate}}) {
        QPushButton* button = makeButton(text, ButtonStyle::Quiet);
        connect(button, &QPushButton::clicked, this, goTo(text, page).act);
        result_->addHeaderWidget(button);
    }
    result_->body()->addWidget(objective_);
    result_->body()->addWidget(alternatives_);
    metric_->explain({Term::Baseline, Term::RowSets});
    QHBoxLayout* figures = makeRow(nullptr, spacing::medium);
    figures->addWidget(loss_, 1);
    figures->addWidget(metric_, 1);
    auto* results = new QWidget;
    QVBoxLayout* column = makeColumn(results, spacing::medium);
    column->addWidget(progress_);
    column->addWidget(result_);
    column->addWidget(encoderReady_);
    column->addWidget(checks_);
    column->addLayout(figures, 1);
    column->addWidget(runs_);
    return results;
}

void TrainPage::showResults() {
    const RunPtr run = document_.currentRun();
    const auto encoder = showsEncoder_ ? document_.startingEncoder().encoder : nullptr;
    progress_->setVisible(queue_.isBusy());
    result_->setVisible(!queue_.isBusy() && !encoder);
    runs_->setVisible(!document_.runs().empty());
    encoderReady_->hide();
    results_->showContent();
    if (queue_.isBusyWith(Activity::Tuning)) {
        results_->showEmpty("tune", tr("Tuning is in progress"),
                            tr("A run that you start now will wait until tuning has finished."),
                            goTo(tr("See the trials"), PageId::Tune));
    } else if (queue_.isBusy()) {
        showLive();
    } else if (encoder) {
        showPretraining(encoder->weights.curves);
        checks_->clear();
        encoderReady_->showMessage(Tone::Good, tr("The encoder is ready. Press Train to fine-tune it on the target."));
    } else if (run) {
        result_->showRun(*run);
        objective_->showRun(run);
        alternatives_->refresh();
        showCurves(plots::curvesOf(run->model));
        checks_->setFindings({.checks = run->checks, .notes = run->warnings});
    } else {
        results_->showEmpty("train", tr("Ready to train"),
                            tr("The defaults suit most tables. The curves appear here as the model learns, and you "
                               "can stop at any time and keep the best so far."));
    }
}

void TrainPage::showLive() {
    const LiveTraining& live = queue_.live();
    const TrainStart start = live.start.value_or(TrainStart{});
    if (live.activity == Activity::Pretraining) {
        showPretraining(live.snapshot.curves);
    } else {
        showCurves({live.snapshot.curves, start.baselineMarks, start.target});
    }
    checks_->setFindings({.checks = start.checks, .notes = start.warnings});
    // The first points are drawn as soon as they come.
    const auto& curves = live.snapshot.curves;
    curves.empty() || curves[0].points.size() < 2 ? sinceDrawing_.invalidate() : sinceDrawing_.start();
}

void TrainPage::showCurves(const plots::TrainingCurves& curves) {
    loss_->explain({Term::Loss, Term::Member, Term::Epoch});
    loss_->setPlot(plots::lossPlot(curves));
    metric_->setPlot(plots::metricPlot(curves));
    metric_->show();
}

void TrainPage::showPretraining(const std::vector<Curve>& curves) {
    loss_->explain({Term::Loss, Term::Encoder, Term::Epoch});
    loss_->setPlot(plots::pretrainingLossPlot(curves));
    metric_->hide();
}

} // namespace tabscope::ui
