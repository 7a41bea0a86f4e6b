#include "ui/pages/data/column_list.h"

#include "ui/common/icons.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/tables/column_text.h"
#include "ui/pages/data/distribution_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

#include <QLabel>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <array>

namespace tabscope::ui {

namespace {

enum Section { NameSection, TypeSection, RoleSection, ShapeSection, ValuesSection, GapsSection, SectionCount };

} // namespace

class ColumnListModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<ColumnFacts>& facts() const { return facts_; }

    void setFacts(std::vector<ColumnFacts> facts) {
        if (facts.size() != facts_.size()) {
            beginResetModel();
            facts_ = std::move(facts);
            endResetModel();
        } else if (!facts.empty()) {
            facts_ = std::move(facts);
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, SectionCount - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(facts_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : SectionCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return std::array{ColumnList::tr("Column"),       ColumnList::tr("Type"),   ColumnList::tr("Role"),
                          ColumnList::tr("Distribution"), ColumnList::tr("Values"), ColumnList::tr("Missing")}
            .at(section);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const ColumnFacts& facts = facts_[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return text(facts, index.column());
        case Qt::DecorationRole:
            return index.column() == NameSection && !facts.warnings.isEmpty() ? QVariant(warningIcon_) : QVariant();
        case Qt::ForegroundRole:
            if (facts.role.role == Role::Target && index.column() <= RoleSection) {
                return colours().accent;
            }
            return facts.role.role == Role::Ignored ? colours().muted : colours().text;
        case Qt::ToolTipRole:
        case Qt::AccessibleDescriptionRole: {
            QStringList lines =
                QStringList{toQString(facts.column.name()), translated(facts.role.reason)} + facts.warnings;
            lines.removeAll(QString());
            return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join('\n');
        }
        default:
            return {};
        }
    }

private:
    static QString text(const ColumnFacts& facts, int section) {
        switch (section) {
        case NameSection:
            return ColumnText::cell(facts.column.name());
        case TypeSection:
            return ColumnText::type(facts.column.type());
        case RoleSection:
            return facts.role.reason.empty() ? ColumnText::role(facts.role.role) : ColumnList::tr("Set aside");
        case ValuesSection:
            return ColumnText::extent(facts.column);
        case GapsSection:
            return ColumnText::gapShare(facts.column);
        default:
            return {};
        }
    }

    std::vector<ColumnFacts> facts_;
    QIcon warningIcon_ = icon("warning", &Colours::warning);
};

namespace {

class ShapeDelegate : public QStyledItemDelegate {
public:
    ShapeDelegate(ColumnListModel& model, const QSortFilterProxyModel& found)
        : QStyledItemDelegate(&model), model_(model), found_(found) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect area =
            option.rect.adjusted(spacing::small, spacing::tiny + 1, -spacing::medium, -spacing::tiny - 1);
        paintBars(*painter, area, model_.facts()[found_.mapToSource(index).row()]);
    }

private:
    const ColumnListModel& model_;
    const QSortFilterProxyModel& found_;
};

} // namespace

ColumnList::ColumnList()
    : model_(new ColumnListModel(this)),
      found_(new QSortFilterProxyModel(this)),
      view_(makeTableView(tr("Columns"))),
      chosenCount_(makeLabel({}, TextStyle::Muted)),
      roleBar_(makeRoleBar()) {
    found_->setSourceModel(model_);
    found_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    view_->setModel(found_);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setAlternatingRowColors(false);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setItemDelegateForColumn(ShapeSection, new ShapeDelegate(*model_, *found_));
    const int letter = fontMetrics().averageCharWidth();
    for (const auto& [section, letters] :
         {std::pair(TypeSection, 8), {RoleSection, 8}, {ShapeSection, 10}, {ValuesSection, 15}, {GapsSection, 7}}) {
        view_->setColumnWidth(section, letters * letter + spacing::large + spacing::tiny);
    }
    view_->horizontalHeader()->setMinimumSectionSize(8 * letter);
    view_->horizontalHeader()->setSectionResizeMode(NameSection, QHeaderView::Stretch);
    body()->setContentsMargins(spacing::small, 0, spacing::small, spacing::small);
    body()->addWidget(view_);
    body()->addWidget(roleBar_);
    roleBar_->hide();
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { emit currentChanged(found_->mapToSource(index).row()); });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ColumnList::showRoleBar);
}

void ColumnList::setFacts(std::vector<ColumnFacts> facts) {
    model_->setFacts(std::move(facts));
    showRoleBar();
}

const std::vector<ColumnFacts>& ColumnList::facts() const {
    return model_->facts();
}

int ColumnList::current() const {
    return found_->mapToSource(view_->currentIndex()).row();
}

void ColumnList::setCurrent(int column) {
    const QModelIndex shown = found_->mapFromSource(model_->index(column, NameSection));
    view_->selectionModel()->setCurrentIndex(shown.isValid() ? shown : found_->index(0, NameSection),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ColumnList::setSearch(const QString& text) {
    const int before = current();
    found_->setFilterFixedString(text);
    setCurrent(before);
    showRoleBar();
}

std::vector<int> ColumnList::chosenColumns() const {
    const QItemSelectionModel& selection = *view_->selectionModel();
    const bool areSelected = selection.selectedRows().size() > 1;
    const bool areFound = found_->rowCount() < model_->rowCount({});
    std::vector<int> columns;
    for (int row = 0; row < found_->rowCount(); ++row) {
        if (areSelected ? selection.isRowSelected(row) : areFound) {
            columns.push_back(found_->mapToSource(found_->index(row, NameSection)).row());
        }
    }
    return columns;
}

QWidget* ColumnList::makeRoleBar() {
    auto* bar = new QWidget;
    QHBoxLayout* row = makeRow(bar, spacing::small);
    row->addSpacing(spacing::small);
    row->addWidget(chosenCount_, 1);
    for (const Role role : {Role::Input, Role::Ignored}) {
        QPushButton* button =
            makeButton(role == Role::Input ? tr("Use all as inputs") : tr("Ignore all"), ButtonStyle::Quiet);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, role] { emit roleChosen(chosenColumns(), role); });
    }
    return bar;
}

void ColumnList::showRoleBar() {
    const auto count = std::ssize(chosenColumns());
    const bool areSelected = view_->selectionModel()->selectedRows().size() > 1;
    chosenCount_->setText((areSelected ? tr("Selected: %1") : tr("Found: %1")).arg(formatColumns(count)));
    roleBar_->setVisible(areSelected || found_->rowCount() < model_->rowCount({}));
    roleBar_->setEnabled(count > 0);
}

} // namespace tabscope::ui
