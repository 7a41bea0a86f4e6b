#include "ui/pages/explain/details/row_table.h"

#include "engine/workflows/explain/explain_parts.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/pages/explain/wording.h"

#include <QComboBox>
#include <QStyledItemDelegate>

namespace tabscope::ui {
namespace {

constexpr int levelsRole = Qt::UserRole;

class ValueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QStringList levels = index.data(levelsRole).toStringList();
        if (levels.isEmpty()) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        auto* box = new QComboBox(parent);
        box->setAccessibleName(index.siblingAtColumn(RowTable::NameSection).data().toString());
        box->addItems(levels);
        auto* self = const_cast<ValueDelegate*>(this); // Qt declares this function const, but not the signals.
        connect(box, &QComboBox::activated, self, [self, box] { emit self->commitData(box); });
        return box;
    }
};

QString describe(Oddity oddity) {
    switch (oddity) {
    case Oddity::UnseenLevel:
        return RowTable::tr("The model has not seen this level.");
    case Oddity::Unreadable:
        return RowTable::tr("This cannot be read, and counts as missing.");
    case Oddity::OutOfRange:
        return RowTable::tr("This lies outside the values that the model learned from.");
    case Oddity::UnseenGap:
        return RowTable::tr("The model has not seen this column empty.");
    case Oddity::None:
        break;
    }
    return RowTable::tr("Double-click, or press F2, to try another value.");
}

} // namespace

void RowTable::show(std::shared_ptr<const ExplainData> data, std::shared_ptr<const RowExplanation> row, int member,
                    const ColourScale& scale) {
    const bool sameRow = data == data_ && row->row == row_->row && member == member_;
    if (!sameRow) {
        beginResetModel();
        order_ = largestFirst(row->contributions.values.cwiseAbs());
    }
    data_ = std::move(data);
    row_ = std::move(row);
    member_ = member;
    scale_ = scale;
    if (sameRow) {
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    } else {
        endResetModel();
    }
}

QAbstractItemDelegate* RowTable::makeValueDelegate() {
    return new ValueDelegate(this);
}

int RowTable::rowCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(order_.size());
}

int RowTable::columnCount(const QModelIndex& /*parent*/) const {
    return FirstMaskSection + 1 + (row_ ? static_cast<int>(row_->masks.members[member_].attention.masks.size()) : 0);
}

QVariant RowTable::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole && section >= FirstMaskSection) {
        return Qt::AlignCenter;
    }
    if (!data_ || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    if (const int step = section - FirstMaskSection; step > 0) {
        return role == Qt::DisplayRole ? formatCount(step) : tr("Step %1").arg(step);
    }
    return QStringList{tr("Column"), tr("Value"), data_->subject.hasAttention() ? tr("Mask") : tr("Effect")}[section];
}

QVariant RowTable::data(const QModelIndex& index, int role) const {
    const int column = order_[index.row()];
    if (index.column() >= FirstMaskSection) {
        return maskData(column, index.column() - FirstMaskSection, role);
    }
    if (index.column() == ValueSection) {
        return valueData(column, role);
    }
    const QString name = Wording(*data_).column(column);
    return role == Qt::DisplayRole ? name : role == Qt::ToolTipRole ? plainToolTip(name) : QVariant();
}

QVariant RowTable::valueData(int column, int role) const {
    const QString text = toQString(row_->values[column]);
    const std::string_view original = data_->table.column(column).text(data_->tableRows[row_->row]);
    switch (role) {
    case Qt::DisplayRole:
        return text.isEmpty() ? Wording::gap() : text;
    case Qt::EditRole:
        return text;
    case Qt::ToolTipRole:
        return describe(row_->oddities[column]);
    case Qt::ForegroundRole:
        return row_->oddities[column] != Oddity::None ? colours().warning : colours().accent;
    case Qt::FontRole: {
        QFont font;
        font.setBold(row_->values[column] != original);
        return font;
    }
    case levelsRole: {
        QStringList levels;
        for (const std::string& level : data_->model.preprocessor().columns()[column].levels) {
            levels << toQString(level);
        }
        return levels.isEmpty() || levels.contains(toQString(original)) ? levels : levels << toQString(original);
    }
    default:
        return {};
    }
}

QVariant RowTable::maskData(int column, int panel, int role) const {
    const Masks& masks = row_->masks;
    const float value = (panel == 0 ? masks.aggregate : masks.members[member_].attention.masks[panel - 1])(0, column);
    const bool isUnused = panel == 0 && value == 0 && data_->subject.readingPlan() != nullptr;
    switch (role) {
    case Qt::DisplayRole:
        if (isUnused) {
            return tr("not used");
        }
        return value == 0 ? formatCount(0) : formatFixed(value, value < 0.005F ? 3 : 2);
    case Qt::ToolTipRole:
        return isUnused ? tr("No other value in this cell would change the prediction.") : formatNumber(value);
    case Qt::BackgroundRole:
        return QColor(scale_(value));
    case Qt::ForegroundRole:
        return inkOn(scale_(value));
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    default:
        return {};
    }
}

Qt::ItemFlags RowTable::flags(const QModelIndex& index) const {
    return index.column() == ValueSection ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                                          : Qt::ItemIsEnabled;
}

bool RowTable::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (value != index.data(Qt::EditRole)) {
        emit edited(order_[index.row()], value.toString());
    }
    return true;
}

} // namespace tabscope::ui
