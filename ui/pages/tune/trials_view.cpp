#include "ui/pages/tune/trials_view.h"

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

/// Trials that are far worse than this would flatten the others.
constexpr double highestShownError = 1.5;

QString spell(const Options& changes, const ModelKind& kind) {
    QStringList settings;
    for (const OptionSpec& option : kind.options) {
        if (changes.contains(option.key)) {
            settings << translated(option.label) + ' ' + toQString(option.format(changes.at(option.key)));
        }
    }
    return settings.isEmpty() ? TrialsView::tr("As on the Train page") : settings.join("  ·  ");
}

} // namespace

TrialsView::TrialsView()
    : figure_(new PlotFigure(tr("Trials"), tr("Validation error over that of the first trial. Below 1 is better."))),
      rows_(new QStandardItemModel(this)),
      view_(makeTableView(tr("Trials"))) {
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
    Series finished{.name = tr("Finished"), .stroke = Stroke::Markers};
    Series unfinished{.name = tr("Dropped early or running"), .stroke = Stroke::Markers, .colour = neutralColour};
    Series best{.name = tr("Best so far"), .colour = 2};
    Plot plot{.x = {tr("Trial"), 0, std::max(20.0, tuning.trials.size() + 1.0)}, .levels = {{tr("First trial"), 1}}};
    for (int number = 0; const TuningTrial& trial : tuning.trials) {
        ++number;
        const bool isFinished = trial.state == TuningTrial::State::Finished;
        if (trial.relativeError) {
            (isFinished ? finished : unfinished).points.emplace_back(number, *trial.relativeError);
            plot.y.high = *trial.relativeError > highestShownError ? highestShownError : plot.y.high;
        }
        if (!best.points.isEmpty()) {
            best.points.emplace_back(number, best.points.back().y());
        }
        if (isFinished && (best.points.isEmpty() || *trial.relativeError < best.points.back().y())) {
            best.points.emplace_back(number, *trial.relativeError);
        }
    }
    plot.series = {best, unfinished, finished};
    figure_->setPlot(plot);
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
