#include "ui/pages/predict/predictions_view.h"

#include "engine/workflows/predict/row_query.h"
#include "engine/workflows/predict/scored_table.h"
#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/elided_label.h"
#include "ui/controls/tables/rows_model.h"
#include "ui/document/job_runner.h"
#include "ui/pages/predict/predictions_model.h"
#include "ui/pages/predict/query_bar.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>

namespace tabscope::ui {

PredictionsView::PredictionsView()
    : Card(tr("Predictions")),
      finding_(new JobRunner(this)),
      computing_(new JobRunner(this)),
      lateDelay_(new QTimer(this)),
      cells_(new PredictionsModel(this)),
      query_(new QueryBar(*cells_)),
      view_(makeTableView(tr("Predictions"))),
      counts_(new ElidedLabel),
      scores_(makeParagraph({}, TextStyle::Caption)),
      explain_(makeButton(tr("Explain these rows"), ButtonStyle::Quiet, "explain")) {
    constexpr int lateDelayMs = 150;
    lateDelay_->setSingleShot(true);
    lateDelay_->setInterval(lateDelayMs);
    view_->setModel(cells_);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setCornerButtonEnabled(false);
    view_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view_->verticalHeader()->setHighlightSections(false);
    view_->verticalHeader()->show();
    // A click on a heading sorts. It would otherwise also select every row.
    disconnect(view_->horizontalHeader(), SIGNAL(sectionPressed(int)), view_, nullptr);
    scores_->setAccessibleName(tr("Scores"));

    QHBoxLayout* foot = makeRow(nullptr, spacing::small);
    foot->addWidget(counts_, 1);
    foot->addWidget(explain_);
    body()->addWidget(query_);
    body()->addWidget(view_, 1);
    body()->addLayout(foot);
    body()->addWidget(scores_);

    connect(query_, &QueryBar::changed, this, &PredictionsView::find);
    connect(view_->horizontalHeader(), &QHeaderView::sectionClicked, query_, &QueryBar::sortBy);
    connect(view_, &QTableView::activated, this,
            [this](const QModelIndex& cell) { emit explanationWanted({cells_->rows()[cell.row()]}); });
    connect(explain_, &QPushButton::clicked, this, [this] { emit explanationWanted(cells_->rows()); });
    connect(lateDelay_, &QTimer::timeout, this, &PredictionsView::computeLateCells);
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { lateDelay_->start(); });
    connect(view_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] { lateDelay_->start(); });
    for (JobRunner* job : {finding_, computing_}) {
        connect(job, &JobRunner::failed, this, &PredictionsView::failed);
    }
}

void PredictionsView::setTable(std::shared_ptr<const ScoredTable> scored, LateColumns late) {
    computing_->cancel();
    scored_ = std::move(scored);
    late_ = std::move(late);
    lateCellsAreFitted_ = false;
    cells_->setTable(scored_, late_.names);
    query_->offer(*scored_);
    view_->verticalHeader()->setFixedWidth(fontMetrics().horizontalAdvance(formatCount(scored_->rows())) +
                                           spacing::page);
    fitSections();
    setCaption(scored_->rowsLeftOut > 0
                   ? tr("The file is too large to show whole, so these are its first %1. The export has all %2.")
                         .arg(formatRows(scored_->rows()), formatRows(scored_->rows() + scored_->rowsLeftOut))
                   : tr("Double-click a row to explain it. The export has all rows, in the file's order."));
    showScores();
    find();
}

void PredictionsView::clearQuery() {
    query_->clear();
}

void PredictionsView::fitSections() {
    fitColumns(*view_);
    const int arrowWidth = fontMetrics().horizontalAdvance(" ↓");
    for (int section = 0; section < cells_->columnCount({}); ++section) {
        const bool isWarning = cells_->columnAt(section) == &scored_->warnings();
        view_->setColumnHidden(section, isWarning && scored_->report.flaggedRows == 0);
        // The first rows may have no warning, and a heading must not be cut when it gets its arrow.
        const int least = isWarning ? 24 * fontMetrics().averageCharWidth() : 0;
        view_->setColumnWidth(section, std::max(least, view_->columnWidth(section) + arrowWidth));
    }
}

void PredictionsView::find() {
    finding_->start([scored = scored_, query = query_->query()](Job& job) { return findRows(*scored, query, job); },
                    [this](FoundRows found) { showFound(std::move(found)); });
}

void PredictionsView::showFound(FoundRows found) {
    counts_->setText(describeCounts(found));
    explain_->setEnabled(!found.rows.empty());
    cells_->setRows(std::move(found.rows));
    view_->scrollToTop();
    lateDelay_->start();
}

QString PredictionsView::describeCounts(const FoundRows& found) const {
    const auto shown = std::ssize(found.rows);
    QStringList parts{shown == scored_->rows() ? formatRows(shown)
                                               : tr("%1 of %2").arg(formatCount(shown), formatRows(scored_->rows()))};
    if (found.warnings > 0) {
        parts << tr("With a warning: %1").arg(formatCount(found.warnings));
    }
    if (scored_->classes.empty() && shown > 0) {
        parts << tr("Mean prediction: %1").arg(formatNumber(found.meanPrediction));
    }
    std::vector<int> labels = allRows(static_cast<int>(found.classCounts.size()));
    std::erase_if(labels, [&](int label) { return found.classCounts[label] == 0; });
    std::ranges::stable_sort(labels, std::greater(), [&](int label) { return found.classCounts[label]; });
    for (const int label : labels) {
        const int count = found.classCounts[label];
        parts << tr("%1: %2 (%3)")
                     .arg(toQString(scored_->classes[label]), formatCount(count),
                          formatPercent(count / static_cast<double>(shown), 0));
    }
    return parts.join(QStringLiteral("   ·   "));
}

void PredictionsView::showScores() {
    QStringList scores;
    for (const Score& score : scored_->report.scores) {
        if (score.value) { // A line may break between scores, but not inside one.
            scores << tr("%1 %2")
                          .arg(translated(metricInfo(score.metric).label), formatScore(score.metric, score.value))
                          .replace(' ', QChar::Nbsp);
        }
    }
    scores_->setVisible(!scores.isEmpty());
    scores_->setText(tr("Scores on %1 with a known target:  %2")
                         .arg(formatRows(scored_->report.scoredRows), scores.join(QStringLiteral("  ·  "))));
}

void PredictionsView::computeLateCells() {
    const Rows& shown = cells_->rows();
    if (!late_.compute || shown.empty()) {
        return;
    }
    const int first = std::max(0, view_->rowAt(0));
    const int fitting = view_->viewport()->height() / view_->verticalHeader()->defaultSectionSize() + 2;
    Rows inView(shown.begin() + first, shown.begin() + std::min<std::ptrdiff_t>(first + fitting, std::ssize(shown)));
    std::ranges::sort(inView);
    computing_->start([compute = late_.compute, inView](Job& job) { return compute(inView, job); },
                      [this, inView](Table cells) {
                          cells_->setLateCells(inView, std::move(cells));
                          if (!std::exchange(lateCellsAreFitted_, true)) {
                              fitSections();
                          }
                      });
}

} // namespace tabscope::ui
