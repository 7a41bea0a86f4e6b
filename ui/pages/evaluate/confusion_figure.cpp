#include "ui/pages/evaluate/confusion_figure.h"

#include "ui/charts/colour_scale.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/pages/evaluate/class_header.h"

#include <QAbstractTableModel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

#include <cmath>

namespace tabscope::ui {

namespace {

constexpr int shareRole = Qt::UserRole;
constexpr int smallestCell = 24;
constexpr int mostClassesWithZeros = 6;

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
        const QString text = index.data().toString();
        const double textWidth = QFontMetricsF(font).horizontalAdvance(text);
        if (const int room = option.rect.width() - spacing::tiny; textWidth > room) {
            font.setPointSizeF(font.pointSizeF() * room / textWidth);
        }
        painter->setFont(font);
        painter->setPen(share == 0 ? colours().muted : inkOn(fill.rgb()));
        painter->drawText(option.rect, Qt::AlignCenter, text);
        painter->restore();
    }
};

} // namespace

class ConfusionCells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const plots::Cells& newCounts) {
        beginResetModel();
        counts = newCounts;
        classes.clear();
        std::ranges::transform(counts.rowLabels, std::back_inserter(classes), translated);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(classes.size()); }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role == Qt::ToolTipRole) {
            return plainToolTip(classes.value(section));
        }
        return role == Qt::DisplayRole ? classes.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const double count = counts.values[index.row()][index.column()];
        const auto share = [&] { return count > 0 ? counts.rowShare(index.row(), index.column()) : 0; };
        const QString text = count == std::round(count) ? formatCount(std::llround(count)) : formatNumber(count, 3);
        switch (role) {
        case Qt::DisplayRole:
            // In a large matrix, the zeros would hide the few counts that matter.
            return count == 0 && classes.size() > mostClassesWithZeros ? QString() : text;
        case shareRole:
            return share();
        case Qt::ToolTipRole:
        case Qt::AccessibleTextRole: {
            const QString sentence =
                ConfusionFigure::tr("Actual %1, predicted %2: %3 (%4 of the actual class).")
                    .arg(classes[index.row()], classes[index.column()], text, formatPercent(share()));
            return role == Qt::ToolTipRole ? plainToolTip(sentence) : sentence;
        }
        default:
            return {};
        }
    }

    plots::Cells counts;
    QStringList classes;
};

ConfusionFigure::ConfusionFigure() : cells_(new ConfusionCells(this)), view_(makeTableView({})) {
    explain({Term::ConfusionMatrix});
    view_->setHorizontalHeader(new ClassHeader(Qt::Horizontal));
    view_->setVerticalHeader(new ClassHeader(Qt::Vertical));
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
    }
    setPicture(view_);

    for (const auto gesture : {&QTableView::clicked, &QTableView::activated}) {
        connect(view_, gesture, this, [this](const QModelIndex& cell) {
            if (opensRows_ && cells_->counts.values[cell.row()][cell.column()] > 0) {
                emit cellChosen(cell.row(), cell.column());
            }
        });
    }
}

void ConfusionFigure::showCounts(const plots::Cells& counts, bool opensRows) {
    constexpr int mostLinesInView = 30;
    cells_->reset(counts);
    opensRows_ = opensRows;
    setTitle(translated(counts.title));
    setCaption(translated(counts.caption) + (opensRows ? ' ' + tr("Click a cell to explain it.") : QString()));
    view_->setAccessibleName(title());
    view_->viewport()->setCursor(opensRows ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const int lines = std::clamp(static_cast<int>(counts.values.size()), 4, mostLinesInView);
    const int headerHeight = lines > 6 ? view_->verticalHeader()->sizeHint().width() : smallestCell;
    view_->setMinimumHeight(lines * smallestCell + headerHeight + spacing::medium);
}

FigureNumbers ConfusionFigure::numbers() const {
    FigureNumbers numbers{QStringList{translated(cells_->counts.rowTitle)} + cells_->classes};
    for (int actual = 0; const std::vector<double>& counts : cells_->counts.values) {
        auto& row = numbers.rows.emplace_back(1, cells_->classes[actual++]);
        row.insert(row.end(), counts.begin(), counts.end());
    }
    return numbers;
}

} // namespace tabscope::ui
