#include "ui/pages/evaluate/decide/worth_panel.h"

#include "engine/plots/worth_plots.h"
#include "engine/workflows/decide/worth.h"
#include "ui/charts/bar_figure.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/state_view.h"
#include "ui/document/job_runner.h"
#include "ui/pages/evaluate/decide/stakes_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace tabscope::ui {

WorthPanel::WorthPanel()
    : job_(new JobRunner(this)),
      form_(new StakesForm),
      state_(new StateView),
      sentences_(makeParagraph({}, TextStyle::Body)),
      figures_(new QWidget),
      gains_(new PlotFigure),
      lift_(new BarFigure),
      profit_(new PlotFigure) {
    auto* stakes = new Card(tr("What is at stake"), tr("The validation rows choose the threshold for these."));
    stakes->body()->addWidget(form_);
    stakes->body()->addStretch();
    QHBoxLayout* top = makeRow(nullptr, spacing::medium);
    top->addWidget(stakes, 2);
    top->addWidget(makeSummary(), 3);

    QHBoxLayout* row = makeRow(figures_, spacing::medium);
    for (Figure* figure : std::initializer_list<Figure*>{gains_, profit_, lift_}) {
        figure->setMinimumHeight(325);
        row->addWidget(figure, 1);
    }
    figures_->hide();
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->addLayout(top);
    column->addWidget(figures_, 1);

    connect(form_, &StakesForm::chosen, this, &WorthPanel::stakesChosen);
    connect(job_, &JobRunner::failed, this, [this](const QString& text) {
        figures_->hide();
        state_->showError(tr("The gains could not be computed"), text);
    });
}

QWidget* WorthPanel::makeSummary() {
    sentences_->setAlignment(Qt::AlignTop);
    sentences_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    state_->setContent(sentences_);
    state_->showBusy(tr("Ranking the rows"));
    QPushButton* list = makeButton(tr("Rank a new table"));
    list->setToolTip(tr("Opens the Predict page, which exports the top rows with their reasons."));
    connect(list, &QPushButton::clicked, this, &WorthPanel::listWanted);
    auto* card = new Card(tr("What it is worth"));
    card->addHeaderWidget(list);
    card->body()->addWidget(state_, 1);
    return card;
}

void WorthPanel::showRows(const TrainedModel& model, const std::shared_ptr<const ScoredRows>& scored) {
    // What the user is typing stays, unless the model's own stakes have changed.
    if (std::exchange(shownStakes_, model.stakes()) != model.stakes()) {
        form_->setStakes(model.stakes());
    }
    job_->start([model, scored](Job& /*job*/) { return assessWorth(model, scored.get()); },
                [this, model](const Worth& worth) { draw(model, worth); });
}

void WorthPanel::draw(const TrainedModel& model, const Worth& worth) {
    QStringList sentences;
    for (const Message& sentence : describeWorth(model, worth)) {
        sentences << translated(sentence);
    }
    sentences_->setText(sentences.join("\n\n"));
    state_->showContent();
    figures_->setVisible(worth.hasBothClasses());
    profit_->setVisible(worth.stakes.costs.has_value());
    if (!worth.hasBothClasses()) {
        return;
    }
    const std::string& positive = model.target().classes.back();
    gains_->setPlot(plots::gainsPlot(worth, positive));
    lift_->setBars(plots::liftBars(worth, positive));
    if (worth.stakes.costs) {
        profit_->setPlot(plots::profitPlot(worth));
    }
}

} // namespace tabscope::ui
