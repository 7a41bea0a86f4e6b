#include "ui/charts/heatmap/heatmap.h"

#include "engine/explain/row_bands.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace tabscope::ui {
namespace {

/// The end of a colour scale. It suits the first panel; the peaks of later ones, such as single steps, may exceed it.
float scaleTop(const HeatmapContent& content, bool isSigned) {
    float top = 0;
    for (const HeatmapPanel& panel : content.panels) {
        if (panel.isSigned == isSigned) {
            top = std::max(top, panel.scaleEnd.value_or(panel.cells->sizeQuantile(top > 0 ? 0.9 : 0.99)));
            top = top > 0 ? top : panel.cells->sizeQuantile(1);
        }
    }
    if (top <= 0) {
        return 1;
    }
    const double unit = std::pow(10.0, std::floor(std::log10(top)));
    return static_cast<float>(std::ceil(top / unit - 1e-4) * unit);
}

QString spell(float value) {
    return value == 0 ? Heatmap::tr("exactly 0") : formatNumber(value, 3);
}

void setRange(QScrollBar& bar, int items, double inView) {
    const int whole = std::max(1, static_cast<int>(inView + 0.01));
    bar.setRange(0, std::max(0, items - whole));
    bar.setPageStep(whole);
    bar.setSingleStep(std::max(1, whole / 30));
}

} // namespace

Heatmap::Heatmap() {
    setFrameShape(NoFrame);
    setFont(smallFont(font()));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

void Heatmap::setContent(HeatmapContent content, HeatmapColumns columns) {
    zoom_ = content.rows() == content_.rows() ? zoom_ : 1;
    content_ = std::move(content);
    top_ = scaleTop(content_, false);
    signedTop_ = scaleTop(content_, true);
    setSelection({});
    setColumns(std::move(columns));
}

void Heatmap::setColumns(HeatmapColumns columns) {
    columns_ = std::move(columns);
    arrange();
}

void Heatmap::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

float Heatmap::cell(int panel, int position, int column) const {
    return content_.panels.at(panel).cells->at(position, column);
}

void Heatmap::setSelection(std::vector<int> positions) {
    selection_ = {.positions = std::move(positions)};
    selection_.current = selection_.positions.empty() ? -1 : selection_.positions.front();
    anchor_ = std::max(0, selection_.current);
    kept_.clear();
    pressedAt_.reset();
    viewport()->update();
}

void Heatmap::arrange() {
    layout_ = isEmpty() ? HeatmapLayout() : HeatmapLayout(content_, columns_, zoom_, viewport()->size(), fontMetrics());
    lane_ = std::min(lane_, static_cast<int>(layout_.lanes.size()) - 1);
    const bool fitted = isEmpty() || zoom_ == 1;
    setRange(*verticalScrollBar(), fitted ? 0 : layout_.rows, fitted ? 1 : layout_.rowsInView());
    setRange(*horizontalScrollBar(), fitted ? 0 : layout_.laneCount(), fitted ? 1 : layout_.lanesInView());
    scrollContentsBy(0, 0);
}

void Heatmap::scrollContentsBy(int /*dx*/, int /*dy*/) {
    layout_.firstRow = verticalScrollBar()->value();
    layout_.firstLane = horizontalScrollBar()->value();
    viewport()->update();
}

void Heatmap::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Heatmap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setFont(font());
    if (isEmpty()) {
        painter.setFont(parentWidget() != nullptr ? parentWidget()->font() : font());
        painter.setPen(colours().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
        return;
    }
    const HeatmapPainter frame{painter, content_, layout_};
    const ColourScale plain = scale(false);
    const ColourScale withSign = scale(true);
    for (int panel = 0; panel < std::ssize(content_.panels); ++panel) {
        frame.paintPanel(panel, content_.panels[panel].isSigned ? withSign : plain);
    }
    frame.paintStrips();
    frame.paintRowLabels();
    frame.paintSelection(selection_);
    frame.paintGroups();
    if (layout_.legend.isValid()) {
        plain.paintLegend(painter, layout_.legend);
    }
    if (layout_.signedLegend.isValid()) {
        withSign.paintLegend(painter, layout_.signedLegend);
    }
    if (hasFocus() && lane_ >= 0) {
        frame.paintLaneCursor(lane_);
    }
}

void Heatmap::readCursor() {
    if (lane_ < 0) {
        return;
    }
    const int column = layout_.lanes[lane_];
    const int position = selection_.current;
    QStringList lines{position < 0 ? content_.columnNames[column] : content_.describe(position, column)};
    for (int panel = 0; position >= 0 && panel < std::ssize(content_.panels); ++panel) {
        lines << tr("%1: %2").arg(content_.panels[panel].title, spell(cell(panel, position, column)));
    }
    const QPointF place(layout_.xOf(layout_.panels.front(), lane_ + 1),
                        position < 0 ? layout_.body.bottom() : layout_.yOf(position));
    showReading(*this, place.toPoint(), lines.join('\n'));
}

QString Heatmap::describePoint(const QPoint& point) const {
    if (isEmpty() || point.y() < layout_.body.top()) {
        return {};
    }
    const std::optional<int> panel = layout_.panelAt(point.x());
    const int lane = panel ? layout_.laneAt(layout_.panels[*panel], point.x()) : 0;
    if (point.y() > layout_.body.bottom()) {
        return panel ? laneName(content_, layout_, lane) : QString();
    }
    const auto band = layout_.bandAt(point.y());
    if (!panel) {
        return point.x() < layout_.panels.front().area.left() ? content_.describe(band.first, -1) : QString();
    }
    const bool isFolded = lane >= std::ssize(layout_.lanes);
    const HeatmapPanel& shown = content_.panels[*panel];
    const QString value = spell(laneValue(*shown.cells, layout_, {band.first, band.first + 1}, lane));
    QStringList lines{
        content_.describe(band.first, isFolded ? -1 : layout_.lanes[lane]),
        isFolded
            ? tr("%1, mean of %2 merged columns: %3").arg(shown.title, formatCount(std::ssize(layout_.folded)), value)
            : tr("%1: %2").arg(shown.title, value)};
    if (const int count = band.second - band.first; count > 1) {
        lines << tr("Mean of the %1 rows in this line: %2")
                     .arg(formatCount(count), spell(laneValue(*shown.cells, layout_, band, lane)));
    }
    return lines.join('\n');
}

} // namespace tabscope::ui
