#include "ui/pages/tune/trials_view.h"

#include "engine/plots/training_plots.h"
#include "engine/workflows/tune/tune.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace tabscope::ui {

namespace {

QString spell(const Options& changes, const ModelKind& kind) {
    QStringList settings;
    for (const OptionSpec& option : kind.options) {
        if (changes.contains(option.key)) {
            settings << translated(option.label) + ' ' + toQString(option.format(changes.at(option.key)));
        }
    }
    return settings.isEmpty() ? TrialsView::tr("The options on the Train page") : settings.join("  ·  ");
}

} // namespace

TrialsView::TrialsView()
    : figure_(new PlotFigure), rows_(new QStandardItemModel(this)), view_(makeTableView(tr("Trials"))) {
    rows_->setHorizontalHeaderLabels({tr("Trial"), tr("State"), tr("Relative error"), tr("Time"), tr("Options")});
    view_->setModel(rows_);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->horizontalHeader()->setStretchLastSection(true);
    figure_->explain({Term::Trial, Term::RowSets});
    auto* card = new Card;
    card->body()->addWidget(view_);
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->addWidget(figure_, 3);
    column->addWidget(card, 2);
}

void TrialsView::showTrials(const Tuning& tuning) {
    plot(tuning);
    list(tuning);
}

void TrialsView::plot(const Tuning& tuning) {
    std::vector<plots::TrialResult> results;
    results.reserve(tuning.trials.size());
    for (const TuningTrial& trial : tuning.trials) {
        results.push_back({trial.relativeError, trial.state == TuningTrial::State::Finished});
    }
    figure_->setPlot(plots::trialsPlot(results));
}

void TrialsView::list(const Tuning& tuning) {
    const QStringList states{tr("Running"), tr("Finished"), tr("Dropped early"), tr("Failed")};
    const int count = static_cast<int>(tuning.trials.size());
    rows_->setRowCount(count);
    for (int index = 0; index < count; ++index) {
        const TuningTrial& trial = tuning.trials[index];
        const QStringList cells{QString::number(index + 1),
                                index == tuning.best ? tr("Best") : states.at(static_cast<int>(trial.state)),
                                trial.relativeError ? formatFixed(*trial.relativeError, 3) : QString(),
                                formatDuration(trial.seconds), spell(trial.changes, modelKind(tuning.settings.model))};
        // The newest trial comes first.
        for (int column = 0; column < cells.size(); ++column) {
            rows_->setData(rows_->index(count - 1 - index, column), cells[column]);
        }
        rows_->item(count - 1 - index, rows_->columnCount() - 1)->setToolTip(plainToolTip(cells.back()));
    }
    fitColumns(view_, 60, 160);
}

} // namespace tabscope::ui
