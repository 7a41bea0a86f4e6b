#include "ui/pages/predict/preview_view.h"

#include "engine/workflows/predict/predict.h"
#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/state_view.h"
#include "ui/controls/tables/column_text.h"
#include "ui/controls/tables/rows_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>
#include <QTableView>

namespace tabscope::ui {

namespace {

constexpr int mostColumns = 200;

QStandardItem* makeCell(const std::variant<std::string, double>& value, bool probability) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        auto* item = new QStandardItem(ColumnText::cell(*text));
        item->setToolTip(text->size() > 20 ? plainToolTip(item->text()) : QString());
        return item;
    }
    const double number = std::get<double>(value);
    auto* item = new QStandardItem(probability ? formatFixed(number, 3) : formatNumber(number, 5));
    item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

} // namespace

PreviewView::PreviewView()
    : Card(tr("Preview")),
      cells_(new QStandardItemModel(this)),
      view_(makeTableView(tr("Predictions"))),
      state_(new StateView),
      scores_(makeParagraph({}, TextStyle::Body)) {
    view_->setModel(cells_);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->verticalHeader()->show();
    scores_->setAccessibleName(tr("Scores"));
    state_->setContent(view_);
    body()->addWidget(scores_);
    body()->addWidget(state_, 1);
}

void PreviewView::setPreview(const PredictPreview& preview, int tableRows) {
    const auto width = static_cast<int>(preview.header.size());
    Rows order = allRows(width);
    std::ranges::rotate(order, order.begin() + preview.inputColumns);
    order.resize(std::min(width, mostColumns));

    cells_->clear();
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    for (const auto& row : preview.rows) {
        QList<QStandardItem*> items;
        for (const int column : order) {
            items << makeCell(row[column], preview.header[column].starts_with("probability_"));
        }
        items.front()->setFont(strong);
        cells_->appendRow(items);
    }
    for (int place = 0; place < std::ssize(order); ++place) {
        auto* header = new QStandardItem(ColumnText::cell(preview.header[order[place]]));
        header->setToolTip(plainToolTip(header->text()));
        header->setData(cells_->index(0, place).data(Qt::TextAlignmentRole), Qt::TextAlignmentRole);
        cells_->setHorizontalHeaderItem(place, header);
    }
    fitColumns(*view_);
    setCaption(tableRows > std::ssize(preview.rows)
                   ? tr("The first %1 of %2 rows. In the export, the table's own columns come first.")
                         .arg(formatCount(std::ssize(preview.rows)), formatCount(tableRows))
                   : tr("In the export, the table's own columns come first."));
    showScores(preview);
    state_->showContent();
}

void PreviewView::showScores(const PredictPreview& preview) {
    QStringList scores;
    for (const Score& score : preview.report.scores) {
        if (score.value) { // A line may break between scores, but not inside one.
            scores << tr("%1 %2")
                          .arg(translated(metricInfo(score.metric).label), formatScore(score.metric, score.value))
                          .replace(' ', QChar::Nbsp);
        }
    }
    scores_->setVisible(!scores.isEmpty());
    scores_->setText(tr("Scores on %1 with a known target:  %2")
                         .arg(formatRows(preview.report.scoredRows), scores.join(QStringLiteral("  ·  "))));
}

void PreviewView::setObstacle(const QString& title, const QString& text) {
    setCaption({});
    scores_->hide();
    state_->showError(title, text);
}

} // namespace tabscope::ui
