#include "ui/charts/bar_chart.h"

#include "engine/plots/amount_text.h"
#include "ui/charts/colour_scale.h"
#include "ui/charts/legend.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope::ui {

/// The part of the width that holds the bars, and the values at its ends.
struct BarChart::Frame {
    int left = 0;
    int right = 0;
    double low = 0;
    double high = 0;

    double x(double value) const { return left + (high > low ? (value - low) / (high - low) * (right - left) : 0); }
    QRectF bar(double from, double to, double top, double height) const {
        return QRectF(QPointF(x(from), top), QPointF(x(to), top + height)).normalized();
    }
};

BarChart::BarChart() {
    setFont(smallFont(font()));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void BarChart::setBars(plots::Bars bars) {
    bars_ = std::move(bars);
    labels_.clear();
    std::ranges::transform(bars_.labels, std::back_inserter(labels_), translated);
    cursor_ = std::min(cursor_, lineCount() - 1);
    marked_ = -1;
    setMinimumHeight((lineCount() + (bars_.style == plots::BarStyle::Waterfall ? 1 : 0)) * lineHeight());
    update();
}

void BarChart::markLine(int line) {
    marked_ = line;
    update();
}

/// Keeps the text clear of the ends of a marked line.
int BarChart::inset() const {
    return marked_ >= 0 ? spacing::small : 0;
}

bool BarChart::showsChanges() const {
    return bars_.style == plots::BarStyle::Waterfall || bars_.style == plots::BarStyle::Changes;
}

int BarChart::lineHeight() const {
    return fontMetrics().height() + (bars_.style == plots::BarStyle::Paired ? 5 : 3);
}

int BarChart::pitch() const {
    const int room = height() - (bars_.style == plots::BarStyle::Waterfall ? lineHeight() : 0);
    const int widest = lineHeight() * (bars_.style == plots::BarStyle::Changes ? 13 : 7) / 4;
    return std::clamp(room / std::max(1, lineCount()), lineHeight(), widest);
}

QString BarChart::format(double value) const {
    if (bars_.format == plots::NumberStyle::Number) {
        return formatNumber(value);
    }
    return formatPercent(value, bars_.format == plots::NumberStyle::Percent ? 1 : 0);
}

/// With its sign. The change in a percentage is given in points.
QString BarChart::formatChange(double change) const {
    QString size = toQString(plots::pointsText(std::abs(change)));
    if (bars_.format == plots::NumberStyle::Number) {
        // The steps of a waterfall must add up, while an estimated effect deserves no more than three digits.
        const bool isExact = bars_.style == plots::BarStyle::Waterfall;
        size = isExact ? formatNumber(std::abs(change), 3) : translated(plots::amountText(std::abs(change)));
    }
    if (change == 0) {
        return size;
    }
    return (change < 0 ? "−" : "+") + size;
}

QString BarChart::valueText(int line) const {
    if (showsChanges()) {
        const QString change = formatChange(bars_.series.front().values[line]);
        return bars_.format == plots::NumberStyle::Number ? change : tr("%1 pts").arg(change);
    }
    QStringList parts;
    double sum = 0;
    for (const plots::BarSeries& series : bars_.series) {
        parts << format(series.values[line]);
        sum += series.values[line];
    }
    return bars_.style == plots::BarStyle::Paired ? parts.join(" · ") : format(sum);
}

BarChart::Frame BarChart::frame() const {
    Frame frame{.low = bars_.base, .high = bars_.base};
    const auto reach = [&frame](double value) {
        frame.low = std::min(frame.low, value);
        frame.high = std::max(frame.high, value);
    };
    int labelWidth = 0;
    int valueWidth = 0;
    double running = bars_.base;
    for (int line = 0; line < lineCount(); ++line) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(labels_[line]) + 1 + inset());
        valueWidth = std::max(valueWidth, fontMetrics().horizontalAdvance(valueText(line)));
        running = bars_.style == plots::BarStyle::Waterfall ? running : 0;
        for (const plots::BarSeries& series : bars_.series) {
            running = series.values[line] + (bars_.style == plots::BarStyle::Paired ? 0 : running);
            reach(running);
        }
        for (const plots::BarSeries* extra : {&bars_.high, &bars_.dots}) {
            reach(extra->values.empty() ? bars_.base : extra->values[line]);
        }
    }
    // A bar says nothing without its label, so the labels may take all but a quarter of the width.
    frame.left = std::min(labelWidth, std::max(width() * 45 / 100, width() * 3 / 4 - valueWidth)) + spacing::small;
    frame.right = std::max(frame.left + 1, width() - valueWidth - spacing::small - inset());
    return frame;
}

void BarChart::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Frame places = frame();
    for (int line = 0; line < lineCount(); ++line) {
        const QRect area(0, line * pitch(), width(), pitch());
        if (!area.intersects(event->rect())) {
            continue;
        }
        if (line == marked_) {
            painter.fillRect(area, colours().sunken);
        }
        if (line == cursor_ && hasFocus()) {
            painter.fillRect(area, blend(colours().surface, colours().accent, 0.14));
        }
        const int labelWidth = places.left - spacing::small;
        painter.setPen(colours().text);
        painter.drawText(QRect(0, area.top(), labelWidth, pitch()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(labels_[line], Qt::ElideMiddle, labelWidth));
        painter.setPen(colours().muted);
        painter.drawText(area.adjusted(0, 0, -inset(), 0), Qt::AlignRight | Qt::AlignVCenter, valueText(line));
        if (bars_.style == plots::BarStyle::Diverging || bars_.style == plots::BarStyle::Changes) {
            paintDivergingBar(painter, places, line);
        } else if (bars_.style != plots::BarStyle::Waterfall) {
            paintBars(painter, places, line);
        }
    }
    if (bars_.style == plots::BarStyle::Waterfall) {
        paintWaterfall(painter, places);
    }
}

void BarChart::paintBars(QPainter& painter, const Frame& frame, int line) const {
    const double thickness = std::round(pitch() * 0.66);
    const double middle = (line + 0.5) * pitch();
    double top = std::round(middle - thickness / 2);
    double start = 0;
    for (const plots::BarSeries& series : bars_.series) {
        const double value = std::isnan(series.values[line]) ? 0 : series.values[line];
        const QColor colour = plotColour(series.colour);
        if (bars_.style == plots::BarStyle::Paired) {
            const double height = std::round(thickness / static_cast<double>(bars_.series.size()));
            painter.fillRect(frame.bar(0, value, top, height), colour);
            top += height;
        } else {
            painter.fillRect(frame.bar(start, start + value, top, thickness), colour);
            start += value;
        }
    }
    if (!bars_.low.values.empty()) {
        const double from = frame.x(bars_.low.values[line]);
        const double to = frame.x(bars_.high.values[line]);
        const double y = std::floor(middle) + 0.5;
        painter.setPen(colours().text);
        painter.drawLines({QLineF(from, y, to, y), QLineF(from, y - 2, from, y + 2), QLineF(to, y - 2, to, y + 2)});
    }
    if (!bars_.dots.values.empty()) {
        painter.setPen(colours().surface);
        painter.setBrush(plotColour(bars_.dots.colour));
        painter.drawEllipse(QPointF(frame.x(bars_.dots.values[line]), middle), 3.5, 3.5);
    }
}

void BarChart::paintDivergingBar(QPainter& painter, const Frame& frame, int line) const {
    const double thickness = std::round(pitch() * 0.66);
    const double value = bars_.series.front().values[line];
    painter.fillRect(frame.bar(bars_.base, value, std::round((line + 0.5) * pitch() - thickness / 2), thickness),
                     value > bars_.base ? ColourScale::raising() : ColourScale::lowering());
    painter.setPen(colours().muted);
    painter.drawLine(QLineF(frame.x(bars_.base), line * pitch(), frame.x(bars_.base), (line + 1) * pitch()));
}

void BarChart::paintWaterfall(QPainter& painter, const Frame& frame) const {
    const double thickness = std::round(pitch() * 0.66);
    const int bottom = lineCount() * pitch();
    const std::vector<double>& values = bars_.series.front().values;
    const double end = std::accumulate(values.begin(), values.end(), bars_.base);

    const QString baseText = translated(bars_.baseName) + ' ' + format(bars_.base);
    const QString endText = translated(bars_.endName) + ' ' + format(end);
    // The two labels point away from each other, so they never overlap.
    const auto [leftText, rightText] = end < bars_.base ? std::pair(endText, baseText) : std::pair(baseText, endText);
    const double leftWidth = fontMetrics().horizontalAdvance(leftText) + spacing::small;
    const double rightWidth = fontMetrics().horizontalAdvance(rightText);
    const double rightX = std::min(width() - rightWidth, std::max(leftWidth, frame.x(std::max(end, bars_.base)) - 4));
    const double leftX = std::max(0.0, std::min(rightX, frame.x(std::min(end, bars_.base)) + 12) - leftWidth);
    painter.setPen(colours().text);
    painter.drawText(QPointF(leftX, bottom + 2 + fontMetrics().ascent()), leftText);
    painter.drawText(QPointF(rightX, bottom + 2 + fontMetrics().ascent()), rightText);
    painter.setPen(QPen(colours().muted, 1, Qt::DotLine));
    painter.drawLine(QLineF(frame.x(bars_.base), 0, frame.x(bars_.base), bottom + 2));

    double start = bars_.base;
    painter.setPen(colours().muted);
    for (int line = 0; line < lineCount(); ++line) {
        const double top = std::round((line + 0.5) * pitch() - thickness / 2);
        const double stop = start + values[line];
        painter.drawLine(QLineF(frame.x(stop), top, frame.x(stop), std::min(top + pitch() + thickness, bottom + 2.0)));
        painter.fillRect(frame.bar(start, stop, top, thickness),
                         stop > start ? ColourScale::raising() : ColourScale::lowering());
        start = stop;
    }
}

QString BarChart::describe(int line) const {
    QStringList lines{labels_[line]};
    for (const plots::BarSeries& series : bars_.allSeries()) {
        const QString value = showsChanges() ? valueText(line) : format(series.values[line]);
        lines << tr("%1: %2").arg(translated(series.name), value);
    }
    return lines.join('\n');
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    const int line = event->pos().y() / pitch();
    QToolTip::showText(event->globalPosition().toPoint(),
                       line >= 0 && line < lineCount() ? plainToolTip(describe(line)) : QString(), this);
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<int> line = stepAlong(event->key(), Qt::Vertical, cursor_, lineCount())) {
        cursor_ = *line;
        const QPoint place(width() / 3, cursor_ * pitch() + pitch() / 2);
        for (QWidget* around = parentWidget(); around != nullptr; around = around->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(around)) {
                area->ensureVisible(0, mapTo(area->widget(), place).y(), 0, pitch());
            }
        }
        update();
        showReading(*this, place, describe(cursor_));
    } else if (cursor_ >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit lineClicked(cursor_);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    if (const int line = event->pos().y() / pitch(); event->button() == Qt::LeftButton && line < lineCount()) {
        emit lineClicked(line);
    }
}

} // namespace tabscope::ui
