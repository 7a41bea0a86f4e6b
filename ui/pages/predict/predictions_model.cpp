#include "ui/pages/predict/predictions_model.h"

#include "engine/table/row_names.h"
#include "engine/workflows/predict/scored_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/tables/column_text.h"

#include <QFont>

namespace tabscope::ui {
namespace {

QString computedText(const Column& column, int row) {
    if (!column.isNumeric() || column.isGap(row)) {
        return ColumnText::cell(column.text(row));
    }
    const double number = column.number(row);
    return column.name().find("probability_") != std::string::npos ? formatFixed(number, 3) : formatNumber(number);
}

} // namespace

void PredictionsModel::setTable(std::shared_ptr<const ScoredTable> scored, const std::vector<std::string>& lateNames) {
    beginResetModel();
    scored_ = std::move(scored);
    rows_ = allRows(scored_->rows());
    lateRows_.clear();
    lateCells_ = {};
    sorted_ = -1;
    sections_.clear();
    for (const Column& column : scored_->added.columns()) {
        sections_.push_back({ColumnText::cell(column.name()), &column, true});
    }
    for (int late = 0; late < std::ssize(lateNames); ++late) {
        sections_.push_back({toQString(lateNames[late]), nullptr, true, late});
    }
    const RowNames names(scored_->own);
    for (const Column& column : scored_->own.columns()) {
        const bool isIdentifier = names.identifier() != nullptr && names.identifier()->name() == column.name();
        sections_.insert(isIdentifier ? sections_.begin() : sections_.end(),
                         {ColumnText::cell(column.name()), &column});
    }
    endResetModel();
}

void PredictionsModel::setRows(Rows rows) {
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

void PredictionsModel::setLateCells(Rows rows, Table cells) {
    lateRows_ = std::move(rows);
    lateCells_ = std::move(cells);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1), {Qt::DisplayRole});
}

void PredictionsModel::markSorted(int section, bool descending) {
    sorted_ = section;
    descending_ = descending;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
}

int PredictionsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int PredictionsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(sections_.size());
}

QString PredictionsModel::textAt(const Section& section, int row) const {
    if (section.column != nullptr) {
        return section.isComputed ? computedText(*section.column, row) : ColumnText::cell(section.column->text(row));
    }
    const auto found = std::ranges::lower_bound(lateRows_, row);
    return found != lateRows_.end() && *found == row
               ? computedText(lateCells_.column(section.lateIndex), static_cast<int>(found - lateRows_.begin()))
               : QStringLiteral("…");
}

QVariant PredictionsModel::alignmentOf(const Section& section) const {
    const Column* column = section.column;
    if (column == nullptr && lateCells_.columnCount() > 0) {
        column = &lateCells_.column(section.lateIndex);
    }
    const bool isNumber = column != nullptr && column->type() == ColumnType::Number;
    return QVariant::fromValue(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant PredictionsModel::data(const QModelIndex& index, int role) const {
    constexpr int longestWithoutTip = 20;
    const Section& section = sections_[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return textAt(section, rows_[index.row()]);
    case Qt::ToolTipRole: {
        const QString text = textAt(section, rows_[index.row()]);
        return text.size() > longestWithoutTip ? plainToolTip(text) : QVariant();
    }
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    case Qt::ForegroundRole:
        return section.column == &scored_->warnings() ? colours().warning : QVariant();
    case Qt::FontRole: {
        QFont strong;
        strong.setWeight(QFont::DemiBold);
        return section.column == &scored_->predictions() ? strong : QVariant();
    }
    default:
        return {};
    }
}

QVariant PredictionsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section >= (orientation == Qt::Vertical ? rowCount({}) : columnCount({}))) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return role == Qt::DisplayRole ? formatCount(rows_[section] + 1) : QVariant();
    }
    const QString& name = sections_[section].name;
    switch (role) {
    case Qt::DisplayRole:
        return section == sorted_ ? name + (descending_ ? " ↓" : " ↑") : name;
    case Qt::ToolTipRole:
        return plainToolTip(name);
    case Qt::TextAlignmentRole:
        return alignmentOf(sections_[section]);
    default:
        return {};
    }
}

} // namespace tabscope::ui
