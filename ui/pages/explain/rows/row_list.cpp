#include "ui/pages/explain/rows/row_list.h"

#include "engine/workflows/explain/explain.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/pages/explain/wording.h"

namespace tabscope::ui {
namespace {

QVariant alignmentInRowList(int section) {
    return QVariant::fromValue(Qt::AlignVCenter | (section == RowList::NameSection ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void RowList::setRows(std::shared_ptr<const ExplainData> explained, Rows tableRows) {
    beginResetModel();
    data_ = std::move(explained);
    tableRows_ = std::move(tableRows);
    endResetModel();
}

int RowList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(tableRows_.size());
}

QVariant RowList::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentInRowList(section);
    }
    if (!data_ || orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    if (section == PredictedSection) {
        return data_->classes() == 2 ? tr("Probability") : tr("Predicted");
    }
    const Column* identifier = data_->names.identifier();
    return identifier != nullptr ? toQString(identifier->name()) : tr("Row");
}

QVariant RowList::data(const QModelIndex& index, int role) const {
    const int tableRow = tableRows_[index.row()];
    const std::optional<int> row = data_->rowAt(tableRow);
    const auto name = [&] { return translated(data_->names.of(tableRow)); };
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == NameSection) {
            return name();
        }
        return row ? prediction(*row) : tr("Open");
    case Qt::ToolTipRole:
        return plainToolTip(name() + '\n' +
                            (row ? Wording(*data_).outcome(data_->predicted(*row), data_->actual[*row])
                                 : tr("This row is not among those that are being explained. Click to open it.")));
    case Qt::ForegroundRole:
        return !row && index.column() == PredictedSection ? colours().accent : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentInRowList(index.column());
    default:
        return {};
    }
}

QString RowList::prediction(int row) const {
    return data_->classes() == 2 ? formatPercent(data_->output(row, {}))
                                 : Wording(*data_).target(data_->predicted(row));
}

} // namespace tabscope::ui
