#include "engine/core/rows.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"

#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tabscope::ui {

namespace {

void reveal(QScrollBar& bar, int item) {
    bar.setValue(std::clamp(bar.value(), item - bar.pageStep() + 1, item));
}

} // namespace

void Heatmap::zoomBy(double factor) {
    if (isEmpty()) {
        return;
    }
    // A selected row stays where it is, and so do the leading columns.
    const int selectedY = qRound(layout_.yOf(selection_.current + 0.5));
    const bool inView = selection_.current >= 0 && layout_.body.contains(0, selectedY);
    zoomAt(factor, {layout_.panels.front().area.left(), inView ? selectedY : layout_.body.center().y()});
}

void Heatmap::zoomToLabels() {
    zoom_ = std::numeric_limits<float>::max();
    arrange();
}

void Heatmap::zoomAt(double factor, const QPoint& fixed) {
    if (isEmpty()) {
        return;
    }
    const int panel = layout_.panelAt(fixed.x()).value_or(0);
    const double offset = layout_.panelAt(fixed.x()) ? fixed.x() - layout_.panels[panel].area.left() : 0;
    const double lane = layout_.firstLane + offset / layout_.panels[panel].laneWidth;
    const bool atSelection =
        selection_.current >= 0 && std::abs(layout_.yOf(selection_.current + 0.5) - fixed.y()) <= 1;
    const double position = atSelection ? selection_.current + 0.5
                                        : layout_.firstRow + (fixed.y() - layout_.body.top()) / layout_.rowHeight;
    zoom_ = std::clamp(std::min(zoom_, layout_.mostZoom) * factor, 1.0, layout_.mostZoom);
    arrange();
    verticalScrollBar()->setValue(qRound(position - (fixed.y() - layout_.body.top()) / layout_.rowHeight));
    horizontalScrollBar()->setValue(qRound(lane - offset / layout_.panels[panel].laneWidth));
}

void Heatmap::selectTo(int position) {
    Rows run = allRows(std::abs(position - anchor_) + 1);
    for (int& member : run) {
        member += std::min(position, anchor_);
    }
    std::vector<int> positions;
    std::ranges::set_union(kept_, run, std::back_inserter(positions));
    selection_.current = position;
    if (positions != selection_.positions) {
        selection_.positions = std::move(positions);
        viewport()->update();
        emit selectionChanged();
    }
}

void Heatmap::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        constexpr double angleToDouble = 240;
        zoomAt(std::exp2(event->angleDelta().y() / angleToDouble), event->position().toPoint());
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void Heatmap::mousePressEvent(QMouseEvent* event) {
    pressedAt_.reset();
    const QPoint point = event->pos();
    if (isEmpty() || event->button() != Qt::LeftButton || point.y() < layout_.body.top()) {
        return;
    }
    for (const HeatmapGroup& group : content_.groups) {
        if (groupLabelArea(group, layout_, fontMetrics()).contains(point)) {
            emit groupChosen(group.id);
            return;
        }
    }
    if (point.y() > layout_.body.bottom()) {
        const std::optional<int> panel = layout_.panelAt(point.x());
        const int lane = panel ? layout_.laneAt(layout_.panels[*panel], point.x()) : layout_.laneCount();
        if (lane < std::ssize(layout_.lanes)) {
            emit columnChosen(layout_.lanes[lane]);
        }
    } else if (selectable_ && point.x() <= layout_.panels.back().area.right()) {
        const int position = layout_.bandAt(point.y()).first;
        kept_ = event->modifiers().testFlag(Qt::ControlModifier) ? selection_.positions : std::vector<int>();
        anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) && selection_.current >= 0 ? anchor_ : position;
        pressedAt_ = point;
        selectTo(position);
    }
}

void Heatmap::mouseMoveEvent(QMouseEvent* event) {
    constexpr int slip = 3; // The mouse often moves a few pixels during a click, and that is not a drag.
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(describePoint(event->pos())), viewport());
    } else if (pressedAt_ && (std::abs(event->pos().y() - pressedAt_->y()) > slip || selection().size() > 1)) {
        selectTo(layout_.bandAt(event->pos().y()).first);
    }
}

void Heatmap::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(pressedAt_, std::nullopt)) {
        emit selectionFinished();
    }
}

void Heatmap::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_0) {
        zoomBy(key == Qt::Key_0 ? 0 : key == Qt::Key_Minus ? 0.5 : 2);
    } else if (key == Qt::Key_Escape && (!selection().empty() || lane_ >= 0)) {
        lane_ = -1;
        setSelection({});
        QToolTip::hideText();
        emit selectionChanged();
    } else if (const auto position =
                   stepAlong(key, Qt::Vertical, selection_.current < 0 ? layout_.firstRow - 1 : selection_.current,
                             layout_.rows)) {
        moveToRow(*position, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (const auto lane = stepAlong(key, Qt::Horizontal, lane_, static_cast<int>(layout_.lanes.size()))) {
        moveToLane(*lane);
    } else if (lane_ >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit columnChosen(layout_.lanes[lane_]);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Heatmap::moveToRow(int position, bool extends) {
    kept_.clear();
    anchor_ = extends && selectable_ && selection_.current >= 0 ? anchor_ : position;
    reveal(*verticalScrollBar(), position);
    selectTo(position);
    emit selectionFinished();
    readCursor();
}

void Heatmap::moveToLane(int lane) {
    lane_ = lane;
    reveal(*horizontalScrollBar(), lane);
    viewport()->update();
    readCursor();
}

} // namespace tabscope::ui
