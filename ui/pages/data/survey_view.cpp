#include "ui/pages/data/survey_view.h"

#include "ui/charts/plot_or_bars_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTableView>

#include <algorithm>
#include <ranges>

namespace tabscope::ui {
namespace {

enum SurveySection { SurveyedName, SurveyedShare, SurveyedGaps, SurveyedDuplicate };
constexpr int surveyOrderRole = Qt::UserRole;
constexpr int surveyPlaceRole = Qt::UserRole + 1;

QStandardItem* makeSurveyItem(const QString& text, const QVariant& order) {
    auto* item = new QStandardItem(text);
    item->setData(order, surveyOrderRole);
    item->setEditable(false);
    return item;
}

QStandardItem* makeShareItem(double share) {
    return makeSurveyItem(share > 0 ? formatPercent(share) : QString(), share);
}

} // namespace

SurveyView::SurveyView(Document& document)
    : document_(document),
      surveying_(new JobRunner(this)),
      lines_(new QStandardItemModel(this)),
      found_(new QSortFilterProxyModel(this)),
      list_(makeTableView(tr("Columns against the target"))),
      figure_(new PlotOrBarsFigure),
      duplicates_(new Banner) {
    lines_->setHorizontalHeaderLabels({tr("Column"), tr("Explains"), tr("Missing"), tr("Nearly the same as")});
    found_->setSourceModel(lines_);
    found_->setSortRole(surveyOrderRole);
    found_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    list_->setModel(found_);
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->setAlternatingRowColors(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setSortingEnabled(true);
    list_->sortByColumn(SurveyedShare, Qt::DescendingOrder);
    for (const int section : {SurveyedName, SurveyedDuplicate}) {
        list_->horizontalHeader()->setSectionResizeMode(section, QHeaderView::Stretch);
    }
    for (const int section : {SurveyedShare, SurveyedGaps}) {
        list_->setColumnWidth(section, 10 * fontMetrics().averageCharWidth() + spacing::large);
    }
    duplicates_->setDismissible(false);
    auto* card =
        new Card(tr("Columns"), tr("How much of the target's variation each column explains by itself, in the "
                                   "training rows. A column that explains none may still help beside others."));
    card->body()->addWidget(list_, 1);
    QVBoxLayout* chosen = makeColumn(nullptr, spacing::small);
    chosen->addWidget(figure_, 1);
    chosen->addWidget(duplicates_);
    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, spacing::medium);
    row->addWidget(card, 1);
    row->addLayout(chosen, 1);
    setContent(content);

    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SurveyView::showColumn);
    connect(surveying_, &JobRunner::failed, this, [this](const QString& message) {
        showError(tr("The columns cannot be compared with the target"), message);
    });
    connect(&document, &Document::settingsChanged, this, [this] {
        isStale_ = true;
        surveying_->cancel();
        if (isVisible()) {
            start();
        }
    });
}

void SurveyView::setSearch(const QString& text) {
    found_->setFilterFixedString(text);
    if (!list_->currentIndex().isValid()) {
        list_->selectRow(0);
    }
}

void SurveyView::showEvent(QShowEvent* event) {
    StateView::showEvent(event);
    if (isStale_) {
        start();
    }
}

void SurveyView::start() {
    isStale_ = false;
    if (!document_.target()) {
        showEmpty("table", tr("No target yet"), tr("Choose the column to predict, and see each column against it."));
        return;
    }
    showBusy(tr("Comparing the columns with the target"));
    surveying_->start(
        [request = document_.plan(document_.settings()).request()](Job& job) { return surveyTable(request, job); },
        [this](TableSurvey survey) { showSurvey(std::move(survey)); });
}

void SurveyView::showSurvey(TableSurvey survey) {
    list_->setCurrentIndex({});
    lines_->setRowCount(0);
    survey_ = std::move(survey);
    for (int place = 0; place < std::ssize(survey_.columns); ++place) {
        const QList<QStandardItem*> line = lineFor(survey_.columns[place]);
        line.front()->setData(place, surveyPlaceRole);
        lines_->appendRow(line);
    }
    list_->selectRow(0);
    showContent();
}

QList<QStandardItem*> SurveyView::lineFor(const ColumnSurvey& column) const {
    const auto nameOf = [this](int index) { return ColumnText::cell(survey_.sample.column(index).name()); };
    const std::vector<NearDuplicate>& others = column.nearDuplicates;
    return {makeSurveyItem(nameOf(column.column), nameOf(column.column).toLower()),
            makeShareItem(column.shareExplained), makeShareItem(column.gapShare),
            others.empty() ? makeSurveyItem({}, 0.0)
                           : makeSurveyItem(nameOf(others.front().column), others.front().similarity)};
}

void SurveyView::showColumn(const QModelIndex& line) {
    constexpr int mostNamed = 5;
    if (!line.isValid()) {
        return;
    }
    const ColumnSurvey& column = survey_.columns.at(line.siblingAtColumn(SurveyedName).data(surveyPlaceRole).toInt());
    figure_->setFigure(columnAgainstTarget(survey_, column.column));
    QStringList others;
    for (const NearDuplicate& other : column.nearDuplicates | std::views::take(mostNamed)) {
        others << tr("“%1” (%2 alike)")
                      .arg(ColumnText::cell(survey_.sample.column(other.column).name()),
                           formatPercent(other.similarity));
    }
    if (others.isEmpty()) {
        duplicates_->hide();
    } else {
        duplicates_->showMessage(Tone::Note, tr("This column says nearly the same as %1. That does the scores no harm, "
                                                "but an explanation may credit either.")
                                                 .arg(others.join(", ")));
    }
}

} // namespace tabscope::ui
