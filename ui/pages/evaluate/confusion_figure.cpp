#include "ui/pages/evaluate/confusion_figure.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace tabscope::ui {

namespace {

constexpr int shareRole = Qt::UserRole;
constexpr int smallestCell = 30;
constexpr int mostNamedAcross = 6;
constexpr int lettersAcross = 90;

class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const double share = index.data(shareRole).toDouble();
        const QColor hue = index.row() == index.column() ? colours().accent : seriesColour(1);
        const double depth = share > 0 ? 0.12 + 0.88 * share : 0;
        const QColor fill = share > 0 ? blend(colours().surface, hue, depth) : option.palette.alternateBase().color();
        const bool isMarked = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isMarked ? QPen(colours().text) : QPen(Qt::NoPen));
        painter->setBrush(fill);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
        QFont font = option.font;
        if (option.rect.height() > 2 * smallestCell) {
            font.setPointSizeF(font.pointSizeF() * 1.3);
            font.setWeight(QFont::DemiBold);
        }
        painter->setFont(font);
        painter->setPen(share == 0 ? colours().muted : qGray(fill.rgb()) > 140 ? QColor(Qt::black) : QColor(Qt::white));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

class ConfusionCells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const Eigen::MatrixXd& newCounts, const QStringList& newClasses) {
        beginResetModel();
        counts = newCounts;
        classes = newClasses;
        const auto isLong = [this](const QString& name) { return name.size() * classes.size() > lettersAcross; };
        isNumbered = classes.size() > mostNamedAcross && std::ranges::any_of(classes, isLong);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(classes.size()); }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString name = classes.value(section);
        if (role == Qt::DisplayRole && isNumbered) {
            return orientation == Qt::Horizontal ? QString::number(section + 1)
                                                 : QString("%1  (%2)").arg(name, QString::number(section + 1));
        }
        return role == Qt::DisplayRole ? name : role == Qt::ToolTipRole ? plainToolTip(name) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const double count = counts(index.row(), index.column());
        const auto share = [&] { return count > 0 ? count / counts.row(index.row()).sum() : 0; };
        const QString text = count == std::round(count) ? formatCount(std::llround(count)) : formatNumber(count, 3);
        switch (role) {
        case Qt::DisplayRole:
            return text;
        case shareRole:
            return share();
        case Qt::ToolTipRole:
        case Qt::AccessibleTextRole: {
            const QString sentence =
                ConfusionFigure::tr("Actually %1, predicted %2: %3, or %4 of the class.")
                    .arg(classes[index.row()], classes[index.column()], text, formatPercent(share()));
            return role == Qt::ToolTipRole ? plainToolTip(sentence) : sentence;
        }
        default:
            return {};
        }
    }

    Eigen::MatrixXd counts;
    QStringList classes;
    bool isNumbered = false; ///< The names would not fit above the cells, so numbers refer to those at the side.
};

ConfusionFigure::ConfusionFigure()
    : Figure(tr("Confusion matrix")), cells_(new ConfusionCells(this)), view_(makeTableView(title())) {
    explain({Term::ConfusionMatrix});
    view_->setModel(cells_);
    view_->setItemDelegate(new CellPainter(view_));
    view_->setAlternatingRowColors(false);
    view_->setSelectionMode(QAbstractItemView::NoSelection);
    view_->setCornerButtonEnabled(false);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    setLook(view_, "matrix");
    for (QHeaderView* header : {view_->horizontalHeader(), view_->verticalHeader()}) {
        header->show();
        header->setMinimumSectionSize(smallestCell);
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setSectionsClickable(false);
    }
    view_->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    view_->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    view_->verticalHeader()->setMaximumWidth(180);
    setPicture(view_);

    for (const auto gesture : {&QTableView::clicked, &QTableView::activated}) {
        connect(view_, gesture, this, [this](const QModelIndex& cell) {
            if (opensRows_ && cells_->counts(cell.row(), cell.column()) > 0) {
                emit cellChosen(cell.row(), cell.column());
            }
        });
    }
}

void ConfusionFigure::showCounts(const Eigen::MatrixXd& counts, const QStringList& classes, bool opensRows) {
    cells_->reset(counts, classes);
    opensRows_ = opensRows;
    view_->viewport()->setCursor(opensRows ? Qt::PointingHandCursor : Qt::ArrowCursor);
    view_->setMinimumHeight(std::clamp(static_cast<int>(classes.size()) + 2, 5, 28) * smallestCell);
    setCaption(opensRows ? tr("Actual classes down, predicted across. Click a cell to explain its rows.")
                         : tr("Actual classes down, predicted across."));
}

FigureNumbers ConfusionFigure::numbers() const {
    FigureNumbers numbers{QStringList{tr("Actual class")} + cells_->classes};
    for (int actual = 0; actual < cells_->classes.size(); ++actual) {
        auto& row = numbers.rows.emplace_back(1, cells_->classes[actual]);
        row.insert(row.end(), cells_->counts.row(actual).begin(), cells_->counts.row(actual).end());
    }
    return numbers;
}

} // namespace tabscope::ui
