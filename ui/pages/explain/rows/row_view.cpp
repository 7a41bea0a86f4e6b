#include "ui/pages/explain/rows/row_view.h"

#include "engine/workflows/explain/explore.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/details/row_panel.h"
#include "ui/pages/explain/rows/row_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace tabscope::ui {

RowView::RowView()
    : listing_(new JobRunner(this)),
      rows_(new RowList(this)),
      search_(new QLineEdit),
      count_(makeParagraph({}, TextStyle::Caption)),
      view_(makeTableView(tr("Rows by name"))),
      panel_(new RowPanel(RowPanel::Steps::Hidden)) {
    QHBoxLayout* row = makeRow(this, spacing::small);
    for (const auto& [part, share] : {std::pair<QWidget*, int>{makeList(), 2}, {panel_, 5}}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        row->addWidget(part, share);
    }

    connect(search_, &QLineEdit::textChanged, this, [this] { list(false); });
    connect(search_, &QLineEdit::returnPressed, this, [this] { openLine(0); });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& line) {
        if (line.isValid()) {
            explain(rows_->tableRows()[line.row()]);
        }
    });
    for (const auto gesture : {&QTableView::clicked, &QTableView::activated}) {
        connect(view_, gesture, this, [this](const QModelIndex& line) { openLine(line.row()); });
    }
    connect(&panel_->job(), &JobRunner::failed, this, &RowView::failed);
}

QWidget* RowView::makeList() {
    search_->setPlaceholderText(tr("Find a row"));
    search_->setAccessibleName(tr("Find a row"));
    search_->setClearButtonEnabled(true);
    view_->setModel(rows_);
    view_->horizontalHeader()->setResizeContentsPrecision(100);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->horizontalHeader()->setSectionResizeMode(RowList::NameSection, QHeaderView::Stretch);
    auto* card = new Card;
    card->makeCompact();
    card->body()->addWidget(search_);
    card->body()->addWidget(count_);
    card->body()->addWidget(view_, 1);
    return card;
}

void RowView::showRows(std::shared_ptr<const Exploration> exploration, const ColourScale& scale,
                       std::optional<int> tableRow) {
    if (exploration == exploration_ && !tableRow) {
        return;
    }
    if (!exploration_ || exploration_->request.data != exploration->request.data) {
        rows_->setRows(exploration->request.data, {});
        tableRow_.reset();
    }
    exploration_ = std::move(exploration);
    scale_ = scale;
    if (tableRow) {
        const QSignalBlocker quiet(search_);
        search_->clear();
        explain(*tableRow);
    }
    list(tableRow.has_value());
}

void RowView::list(bool keepsRow) {
    listing_->start([exploration = exploration_, text = search_->text().trimmed().toStdString()](
                        Job& /*job*/) { return listRows(*exploration, text); },
                    [this, keepsRow](Rows tableRows) { showListed(std::move(tableRows), keepsRow); });
}

void RowView::showListed(Rows tableRows, bool keepsRow) {
    const ExplainData& explained = exploration_->data();
    rows_->setRows(exploration_->request.data, std::move(tableRows));
    const Rows& listed = rows_->tableRows();
    view_->resizeColumnToContents(RowList::PredictedSection);
    view_->setColumnWidth(RowList::PredictedSection,
                          std::min(view_->columnWidth(RowList::PredictedSection), view_->width() / 2));
    const bool isRanked = search_->text().trimmed().isEmpty() && explained.classes() <= 2;
    count_->setText(isRanked ? tr("%1, the highest first").arg(formatRows(std::ssize(listed)))
                             : formatRows(std::ssize(listed)));
    auto current = std::ranges::find(listed, tableRow_.value_or(-1));
    if (current == listed.end() && !keepsRow) {
        current = std::ranges::find_if(listed, [&](int tableRow) { return explained.rowAt(tableRow).has_value(); });
    }
    if (current != listed.end()) {
        const QModelIndex line = rows_->index(static_cast<int>(current - listed.begin()), 0);
        view_->setCurrentIndex(line);
        view_->scrollTo(line, QAbstractItemView::PositionAtCenter);
    } else if (!tableRow_) {
        explain(explained.tableRows.front());
    }
}

void RowView::openLine(int line) {
    if (line < std::ssize(rows_->tableRows()) && !exploration_->data().rowAt(rows_->tableRows()[line])) {
        emit rowWanted(rows_->tableRows()[line]);
    }
}

void RowView::explain(int tableRow) {
    if (const std::optional<int> row = exploration_->data().rowAt(tableRow)) {
        tableRow_ = tableRow;
        panel_->showRow(exploration_, *row, scale_);
    }
}

} // namespace tabscope::ui
