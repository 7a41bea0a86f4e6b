#include "ui/charts/legend.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

#include <algorithm>

namespace tabscope::ui {

namespace {

constexpr int swatchWidth = 16;
constexpr int textOffset = swatchWidth + 6;

} // namespace

Legend::Legend() {
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.9);
    setFont(smaller);
}

void Legend::setEntries(std::vector<plots::Series> entries) {
    if (entries != entries_) {
        entries_ = std::move(entries);
        widths_.clear();
        for (const plots::Series& entry : entries_) {
            widths_.push_back(textOffset + fontMetrics().horizontalAdvance(translated(entry.name)) + 2);
        }
        updateGeometry();
        update();
    }
}

int Legend::heightForWidth(int width) const {
    return entries_.empty() ? 0 : places(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> areas = places(width());
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const plots::Series& entry = entries_[index];
        const QPointF middle(areas[index].left() + swatchWidth / 2.0, areas[index].center().y() + 1);
        if (!entry.isJoined()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(plotColour(entry.colour));
            painter.drawEllipse(middle, 4, 4);
        } else {
            painter.setPen(plotPen(entry));
            painter.drawLine(middle - QPointF(swatchWidth / 2.0, 0), middle + QPointF(swatchWidth / 2.0, 0));
        }
        const QRect text = areas[index].adjusted(textOffset, 0, 0, 0);
        painter.setPen(colours().muted);
        painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(translated(entry.name), Qt::ElideRight, text.width()));
    }
}

std::vector<QRect> Legend::places(int width) const {
    const int lineHeight = fontMetrics().height() + spacing::tiny;
    std::vector<QRect> areas;
    QPoint next;
    for (const int whole : widths_) {
        const int needed = std::min(width, whole);
        if (next.x() + needed > width) {
            next = {0, next.y() + lineHeight};
        }
        areas.emplace_back(next, QSize(needed, lineHeight));
        next.rx() += needed + spacing::medium;
    }
    return areas;
}

QColor plotColour(int colour) {
    return colour == plots::neutralColour ? colours().muted : seriesColour(colour);
}

QPen plotPen(const plots::Series& series) {
    QColor colour = plotColour(series.colour);
    colour.setAlphaF(static_cast<float>(series.opacity));
    // Lines one pixel wide take Qt's fast path, which matters for curves that are redrawn during training.
    QPen pen(colour, series.stroke == plots::Stroke::Line ? 1.8 : 1, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (series.stroke == plots::Stroke::Dashes) {
        pen.setDashPattern({5, 4});
    }
    return pen;
}

} // namespace tabscope::ui
