#include "ui/pages/predict/drift/drift_panel.h"

#include "engine/plots/monitor/monitor_plots.h"
#include "engine/workflows/monitor/drift.h"
#include "ui/charts/bar_figure.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/segmented_control.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

#include <algorithm>

namespace tabscope::ui {

namespace {

enum DriftView { ColumnsView, HistoryView };

QTableView* makeListing(const QString& name, QStandardItemModel* model) {
    QTableView* view = makeTableView(name);
    view->setModel(model);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->horizontalHeader()->setStretchLastSection(true);
    return view;
}

QWidget* besideFigure(QTableView* listing, QWidget* figure) {
    auto* card = new Card;
    card->makeCompact();
    card->body()->addWidget(listing, 1);
    auto* both = new QWidget;
    QHBoxLayout* row = makeRow(both, spacing::medium);
    row->addWidget(card, 1);
    row->addWidget(figure, 1);
    return both;
}

void appendLine(QStandardItemModel& model, const QStringList& cells, bool standsOut) {
    QList<QStandardItem*> items;
    for (const QString& cell : cells) {
        auto* item = new QStandardItem(cell);
        QFont font = item->font();
        font.setWeight(standsOut ? QFont::DemiBold : QFont::Normal);
        item->setFont(font);
        item->setToolTip(plainToolTip(cell));
        items << item;
    }
    model.appendRow(items);
}

} // namespace

DriftPanel::DriftPanel()
    : viewChoice_(new SegmentedControl({tr("Inputs"), tr("Scores over time")}, tr("What to follow"))),
      verdict_(new Banner),
      views_(new QStackedWidget),
      columns_(new QStandardItemModel(this)),
      columnsView_(makeListing(tr("Columns by drift"), columns_)),
      shares_(new BarFigure),
      periods_(new QStandardItemModel(this)),
      periodsView_(makeListing(tr("Scores by period"), periods_)),
      history_(new PlotFigure) {
    verdict_->setDismissible(false);
    views_->addWidget(besideFigure(columnsView_, shares_));
    views_->addWidget(besideFigure(periodsView_, history_));
    QHBoxLayout* top = makeRow(nullptr, spacing::medium);
    top->addWidget(verdict_, 1);
    top->addWidget(viewChoice_, 0, Qt::AlignVCenter);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::small);
    column->addLayout(top);
    column->addWidget(views_, 1);
    setContent(content);

    connect(viewChoice_, &SegmentedControl::chosen, this, &DriftPanel::showView);
    connect(columnsView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    shares_->setBars(plots::driftBars(report_->columns[index.row()]));
                }
            });
}

void DriftPanel::setSubject(const RunPtr& run, const ScoredFile& file) {
    const auto measure = [run, file](Job& job) {
        const Table table = readTable(file.source, file.reading, job).table;
        return std::make_shared<const DriftReport>(
            measureDrift(run->model, table, {.mapping = file.mapping, .undone = file.undone}, job));
    };
    plan(tr("Comparing with the training rows"), [this, measure](JobRunner& job) {
        job.start(measure, [this](std::shared_ptr<const DriftReport> report) { showReport(std::move(report)); });
    });
}

void DriftPanel::showReport(std::shared_ptr<const DriftReport> report) {
    columns_->clear();
    periods_->clear();
    report_ = std::move(report);
    fillColumns();
    fillHistory();
    viewChoice_->setVisible(report_->history.has_value());
    showView(report_->history ? viewChoice_->current() : ColumnsView);
    showContent();
}

void DriftPanel::fillColumns() {
    columns_->setHorizontalHeaderLabels({tr("Column"), tr("Reliance"), tr("Since training")});
    columns_->horizontalHeaderItem(1)->setToolTip(plainToolTip(tr("The column's share of what the model relies on.")));
    for (const ColumnDrift& column : report_->columns) {
        const QString change = column.hasDrifted ? tr("Shifted by %1 of the rows").arg(formatPercent(column.size, 0))
                                                 : tr("No clear change");
        appendLine(*columns_, {toQString(column.name), formatPercent(column.reliance, 0), change}, column.hasDrifted);
    }
    fitColumns(columnsView_, 72, 200);
    columnsView_->selectRow(0);
}

void DriftPanel::fillHistory() {
    if (!report_->history) {
        return;
    }
    const ScoreHistory& history = *report_->history;
    const PeriodScores& first = history.periods.front();
    const bool areShares = history.isOfTwoClasses;
    const auto meanText = [&](double mean) { return areShares ? formatPercent(mean) : formatNumber(mean); };
    QStringList header{first.name.empty() ? tr("Period") : toQString(report_->timeColumn), tr("Rows"),
                       translated(metricInfo(history.metric).label)};
    if (first.predicted) {
        header << tr("Predicted") << tr("Actual");
    }
    periods_->setHorizontalHeaderLabels(header);
    for (const PeriodScores& period : history.periods) {
        QStringList cells{period.name.empty() ? tr("All rows") : toQString(period.name), formatCount(period.rows),
                          formatScore(history.metric, period.error)};
        if (period.predicted && period.actual) {
            cells << meanText(*period.predicted) << meanText(*period.actual);
        }
        appendLine(*periods_, cells, period.isWorse);
    }
    fitColumns(periodsView_, 64, 160);
    history_->setPlot(plots::scoreHistoryPlot(history));
    history_->setVisible(history.periods.size() > 1);
}

void DriftPanel::showView(int view) {
    viewChoice_->setCurrent(view);
    views_->setCurrentIndex(view);
    const std::optional<ScoreHistory>& history = report_->history;
    if (view == HistoryView && history) {
        const bool isWorse = std::ranges::any_of(history->periods, &PeriodScores::isWorse);
        verdict_->showMessage(isWorse ? Tone::Warning : Tone::Note, translated(history->sentence()));
        return;
    }
    QStringList lines{translated(report_->sentence())};
    if (!report_->warnings.empty()) {
        lines << translated(report_->warnings.back());
    }
    verdict_->showMessage(report_->drifted().empty() ? Tone::Good : Tone::Warning, lines.join('\n'));
}

} // namespace tabscope::ui
