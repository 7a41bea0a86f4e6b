#include "ui/charts/plot_view.h"

#include "ui/charts/legend.h"
#include "ui/charts/ticks.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QMouseEvent>
#include <QScatterSeries>
#include <QToolTip>

#include <cmath>
#include <limits>

namespace tabscope::ui {

namespace {

struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
};

/// Open ends are rounded outwards, so that a growing curve seldom moves its axes.
Range shownRange(const plots::Axis& axis, Range points) {
    if (points.low > points.high) {
        points = {0, 1};
    }
    Range range{axis.low.value_or(points.low), axis.high.value_or(points.high)};
    if (range.high <= range.low) {
        const double room = std::max(std::abs(range.low) * 0.05, 0.01);
        range = {axis.low.value_or(range.low - room), range.low + room};
    }
    const double step = tickStep(range.low, range.high, 20);
    return {axis.low ? range.low : std::floor(range.low / step - 0.2) * step,
            axis.high ? range.high : std::ceil(range.high / step + 0.2) * step};
}

void layOut(QCategoryAxis* view, const plots::Axis& axis, const Range& range, int pixels, int pixelsPerTick) {
    const std::vector<Tick> ticks = roundTicks(range.low, range.high, std::max(2, pixels / pixelsPerTick));
    // Qt Charts reads labels as HTML, and drops one that repeats another.
    QStringList labels;
    for (const Tick& tick : ticks) {
        labels << tick.label.toHtmlEscaped() + QString("<!--%1-->").arg(tick.value, 0, 'g', 17);
    }
    if (labels != view->categoriesLabels()) {
        for (const QString& label : view->categoriesLabels()) {
            view->remove(label);
        }
        view->setStartValue(std::numeric_limits<float>::lowest());
        for (int index = 0; index < labels.size(); ++index) {
            view->append(labels[index], ticks[index].value);
        }
    }
    view->setRange(range.low, range.high);
    view->setTitleText(translated(axis.title).toHtmlEscaped());
}

QXYSeries* makeItem(const plots::Series& series) {
    if (series.isJoined()) {
        auto* line = new QLineSeries;
        line->setPen(plotPen(series));
        return line;
    }
    auto* dots = new QScatterSeries;
    dots->setBrush(plotPen(series).color());
    dots->setPen(series.stroke == plots::Stroke::Markers ? QPen(colours().surface, 1.5) : QPen(Qt::transparent, 0));
    dots->setMarkerSize(series.stroke == plots::Stroke::Markers ? 10 : 5);
    return dots;
}

bool looksAlike(const plots::Series& first, const plots::Series& second) {
    return first.stroke == second.stroke && first.colour == second.colour && first.opacity == second.opacity;
}

QString spell(const plots::Axis& axis, double value) {
    return axis.title.empty() ? formatNumber(value) : translated(axis.title) + ": " + formatNumber(value);
}

QList<QPointF> toQtPoints(const std::vector<plots::Point>& points) {
    QList<QPointF> converted;
    converted.reserve(std::ssize(points));
    for (const auto& [x, y] : points) {
        converted.emplace_back(x, y);
    }
    return converted;
}

} // namespace

PlotView::PlotView() : chart_(new QChart), xAxis_(new QCategoryAxis), yAxis_(new QCategoryAxis) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(chart_);
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setInteractive(false);
    setMouseTracking(true);

    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);

    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->addAxis(xAxis_, Qt::AlignBottom);
    chart_->addAxis(yAxis_, Qt::AlignLeft);
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.88);
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLabelsFont(smaller);
        axis->setTitleFont(smaller);
        axis->setTruncateLabels(false);
    }
    xAxis_->setGridLineVisible(false);
    yAxis_->setLineVisible(false);
    applyTheme();
    connect(&Theme::instance(), &Theme::changed, this, &PlotView::applyTheme);
}

void PlotView::setPlot(const plots::Plot& plot) {
    if (plot != plot_) {
        plot_ = plot;
        if (cursor_ && (cursor_->series >= std::ssize(plot.series) ||
                        cursor_->point >= std::ssize(plot.series[cursor_->series].points))) {
            cursor_.reset();
        }
        draw();
    }
}

void PlotView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void PlotView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    chart_->resize(viewport()->size());
    setSceneRect(viewport()->rect());
    draw();
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Cursor> near = pointNear(event->position());
    viewport()->setCursor(linkedRow(near) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(near ? describe(*near) : QString()), this);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> row = linkedRow(pointNear(event->position()));
        row && event->button() == Qt::LeftButton) {
        links_.open(*row);
    } else {
        QGraphicsView::mousePressEvent(event);
    }
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<int> row = linkedRow(cursor_);
        row && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        links_.open(*row);
        return;
    }
    std::vector<int> readable;
    for (int index = 0; index < std::ssize(plot_.series); ++index) {
        if (!plot_.series[index].name.empty() && !plot_.series[index].points.empty()) {
            readable.push_back(index);
        }
    }
    const int key = event->key();
    if (readable.empty() || key < Qt::Key_Home || key > Qt::Key_PageDown) {
        event->ignore();
        return;
    }
    Cursor next = cursor_.value_or(Cursor{readable.front(), 0});
    if (cursor_ && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        const auto at = std::ranges::find(readable, next.series) - readable.begin() + (key == Qt::Key_Up ? -1 : 1);
        next.series = readable[(at + readable.size()) % readable.size()];
    }
    const plots::Series& series = plot_.series[next.series];
    const int count = static_cast<int>(series.points.size());
    next.point = stepAlong(key, Qt::Horizontal, cursor_ ? std::min(next.point, count - 1) : -1, count)
                     .value_or(std::min(next.point, count - 1));
    cursor_ = next;
    viewport()->update();
    showReading(*this, placeOf(series.points[next.point]).toPoint(), describe(next));
}

void PlotView::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    cursor_.reset();
    viewport()->update();
}

void PlotView::drawForeground(QPainter* painter, const QRectF& /*area*/) {
    if (cursor_) {
        painter->setPen(QPen(colours().text, 1.5));
        painter->drawEllipse(placeOf(plot_.series[cursor_->series].points[cursor_->point]), 6, 6);
    }
}

QPointF PlotView::placeOf(const plots::Point& point) const {
    const QRectF area = chart_->plotArea();
    return {area.left() + (point.x - xAxis_->min()) / (xAxis_->max() - xAxis_->min()) * area.width(),
            area.top() + (yAxis_->max() - point.y) / (yAxis_->max() - yAxis_->min()) * area.height()};
}

std::optional<PlotView::Cursor> PlotView::pointNear(const QPointF& place) const {
    double nearest = spacing::page;
    std::optional<Cursor> found;
    for (int index = 0; index < std::ssize(plot_.series); ++index) {
        const plots::Series& series = plot_.series[index];
        for (int point = 0; point < std::ssize(series.points) && !series.name.empty(); ++point) {
            if (const double distance = QLineF(placeOf(series.points[point]), place).length(); distance <= nearest) {
                nearest = distance;
                found = {index, point};
            }
        }
    }
    return found;
}

std::optional<int> PlotView::linkedRow(std::optional<Cursor> at) const {
    if (!at || !links_.open || plot_.series[at->series].rows.empty()) {
        return std::nullopt;
    }
    return plot_.series[at->series].rows[at->point];
}

QString PlotView::describe(const Cursor& at) const {
    const plots::Series& series = plot_.series[at.series];
    const plots::Point& point = series.points[at.point];
    const bool hasName = links_.name && !series.rows.empty();
    const QString name = hasName ? links_.name(series.rows[at.point]) : translated(series.fullName());
    return QStringList{name, spell(plot_.x, point.x), spell(plot_.y, point.y)}.join('\n');
}

void PlotView::applyTheme() {
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsColor(colours().muted);
        axis->setTitleBrush(colours().muted);
        axis->setLinePen(QPen(colours().border));
        axis->setGridLinePen(QPen(colours().sunken));
    }
    drawSeries({});
    draw();
}

void PlotView::draw() {
    Range x;
    Range y;
    for (const plots::Series& series : plot_.series) {
        for (const plots::Point& point : series.points) {
            x.include(point.x);
            y.include(point.y);
        }
    }
    for (const plots::Level& level : plot_.levels) {
        y.include(level.y);
    }
    x = shownRange(plot_.x, x);
    y = shownRange(plot_.y, y);

    std::vector<plots::Series> wanted;
    wanted.reserve(plot_.levels.size() + plot_.series.size());
    for (const plots::Level& level : plot_.levels) {
        wanted.push_back({level.name, {{x.low, level.y}, {x.high, level.y}}, plots::Stroke::Dashes, level.colour});
    }
    wanted.insert(wanted.end(), plot_.series.begin(), plot_.series.end());
    drawSeries(std::move(wanted));
    // Qt Charts leaves no room for the half of a label that hangs over the end of an axis.
    const int labelWidth = QFontMetrics(xAxis_->labelsFont()).horizontalAdvance(formatNumber(x.high, 3));
    chart_->setMargins({0, spacing::small, labelWidth / 2 + spacing::tiny, 0});
    layOut(xAxis_, plot_.x, x, width() - 60, labelWidth + spacing::page);
    layOut(yAxis_, plot_.y, y, std::max(height() - 50, 5 * 32), 32);
}

void PlotView::drawSeries(std::vector<plots::Series> wanted) {
    const std::size_t kept = std::ranges::mismatch(drawn_, wanted, looksAlike).in1 - drawn_.begin();
    for (; items_.size() > kept; items_.pop_back()) {
        chart_->removeSeries(items_.back());
        delete items_.back();
    }
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (index >= kept) {
            items_.push_back(makeItem(wanted[index]));
            chart_->addSeries(items_.back());
            items_.back()->attachAxis(xAxis_);
            items_.back()->attachAxis(yAxis_);
        }
        if (index >= kept || wanted[index].points != drawn_[index].points) {
            items_[index]->replace(toQtPoints(wanted[index].points));
        }
    }
    drawn_ = std::move(wanted);
}

} // namespace tabscope::ui
