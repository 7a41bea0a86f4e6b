#include "ui/pages/data/table_overview.h"

#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/data/column_details.h"
#include "ui/pages/data/column_list.h"
#include "ui/pages/data/steps/source_rows_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>
#include <QTableView>

namespace tabscope::ui {

namespace {

bool sharesCells(const Table& one, const Table& other) {
    return std::ranges::equal(one.columns(), other.columns(), {}, &Column::cells, &Column::cells);
}

} // namespace

TableOverview::TableOverview()
    : describing_(new JobRunner(this)),
      columns_(new ColumnList),
      details_(new ColumnDetails),
      rows_(new SourceRowsModel(this)),
      rowsView_(makeTableView(tr("Rows"))) {
    rowsView_->setModel(rows_);
    rowsView_->setSelectionBehavior(QAbstractItemView::SelectItems);
    rowsView_->setSelectionMode(QAbstractItemView::SingleSelection);
    rowsView_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    rowsView_->verticalHeader()->show();
    auto* rowsCard = new Card;
    rowsCard->body()->setContentsMargins(spacing::small, 0, spacing::small, spacing::small);
    rowsCard->body()->addWidget(rowsView_);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(spacing::medium);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(columns_);
    splitter->addWidget(rowsCard);
    splitter->setSizes({5800, 4200});
    remember(splitter, "data/splitter");
    details_->setFixedWidth(33 * fontMetrics().averageCharWidth() + 2 * spacing::large);
    QHBoxLayout* row = makeRow(this, spacing::medium);
    row->addWidget(splitter, 1);
    row->addWidget(details_);

    connect(columns_, &ColumnList::currentChanged, this, &TableOverview::showColumn);
    connect(rowsView_->horizontalHeader(), &QHeaderView::sectionClicked, columns_, &ColumnList::setCurrent);
    connect(rowsView_, &QTableView::clicked, this,
            [this](const QModelIndex& cell) { columns_->setCurrent(cell.column()); });
    connect(details_, &ColumnDetails::typeChosen, this,
            [this](ColumnType type) { emit typeChosen(shownColumn_, type); });
    connect(details_, &ColumnDetails::roleChosen, this, [this](Role role) { emit roleChosen({shownColumn_}, role); });
    connect(columns_, &ColumnList::roleChosen, this, &TableOverview::roleChosen);
}

void TableOverview::setTable(const Table& table, const std::vector<ColumnRole>& roles,
                             const SharedPreparedTable& prepared) {
    const bool sameTable = sharesCells(table, table_);
    if (sameTable && roles == roles_) {
        return;
    }
    const bool sameColumns = table.names() == table_.names();
    const bool hasNewColumn = prepared && table_.columnCount() > 0 && table.columnCount() > table_.columnCount() &&
                              prepared->source.find(table_.column(0).name());
    roles_ = roles;
    prepared_ = prepared;
    if (!sameColumns) {
        shownColumn_ = hasNewColumn ? table_.columnCount() : 0;
    }
    if (!sameTable) {
        adoptTable(table);
    }
    rows_->setRoles(roles);
    showFacts();
    if (!sameColumns && table_.columnCount() > 0) {
        columns_->setCurrent(shownColumn_);
    }
}

void TableOverview::setSearch(const QString& text) {
    columns_->setSearch(text);
}

std::string TableOverview::currentColumn() const {
    return shownColumn_ < table_.columnCount() ? table_.column(shownColumn_).name() : "";
}

void TableOverview::adoptTable(const Table& table) {
    table_ = table;
    rows_->setRows(table, prepared_ ? prepared_->sourceRows : Rows());
    fitColumns(*rowsView_);
    distributions_.assign(table.columnCount(), {});
    describing_->start(
        [table](Job& job) {
            std::vector<Distribution> distributions;
            for (const Column& column : table.columns()) {
                job.throwIfCancelled();
                distributions.push_back(distributionOf(column));
            }
            return distributions;
        },
        [this](std::vector<Distribution> distributions) {
            distributions_ = std::move(distributions);
            showFacts();
        });
}

void TableOverview::showFacts() {
    std::vector<ColumnFacts> facts;
    for (int index = 0; index < table_.columnCount(); ++index) {
        ColumnFacts& own = facts.emplace_back(ColumnFacts{table_.column(index), roles_[index], distributions_[index]});
        // The file's own column has the warnings that name rows by their numbers in the file.
        const std::optional<int> inSource = prepared_ ? prepared_->source.find(own.column.name()) : std::nullopt;
        const Column& asRead = inSource ? prepared_->source.column(*inSource) : own.column;
        std::ranges::transform(asRead.warnings(), std::back_inserter(own.warnings), translated);
        own.isMade = prepared_ && !inSource;
    }
    columns_->setFacts(std::move(facts));
    if (shownColumn_ < table_.columnCount()) {
        details_->setFacts(columns_->facts()[shownColumn_]);
    }
}

void TableOverview::showColumn(int column) {
    if (column >= 0) {
        shownColumn_ = column;
        details_->setFacts(columns_->facts()[column]);
        rowsView_->scrollTo(rows_->index(std::max(rowsView_->rowAt(0), 0), column));
    }
}

} // namespace tabscope::ui
