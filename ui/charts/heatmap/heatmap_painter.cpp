#include "ui/charts/heatmap/heatmap_painter.h"

#include "engine/core/parallel.h"
#include "engine/explain/row_bands.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tabscope::ui {
namespace {

float valueIn(const Eigen::RowVectorXf& row, const HeatmapLayout& layout, int lane) {
    return lane < std::ssize(layout.lanes) ? row[layout.lanes[lane]] : row(layout.folded).mean();
}

/// Pixels that show the same lanes.
struct PixelRun {
    int firstLane;
    int lastLane;
    int pixels;
};

std::vector<PixelRun> pixelRuns(const HeatmapLayout& layout, const HeatmapLayout::Panel& panel, int pixels) {
    std::vector<PixelRun> runs;
    const double step = 1.0 * panel.area.width() / pixels;
    const bool crowded = panel.laneWidth < step;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const double x = panel.area.left() + pixel * step;
        if (x >= layout.xOf(panel, layout.laneCount())) {
            break;
        }
        const int first = layout.laneAt(panel, crowded ? x : x + step / 2);
        const int next = pixel + 1 == pixels ? layout.laneAt(panel, x + step) + 1 : layout.laneAt(panel, x + step);
        if (!runs.empty() && runs.back().firstLane == first) {
            ++runs.back().pixels;
        } else {
            runs.push_back({first, crowded ? std::max(first, next - 1) : first, 1});
        }
    }
    return runs;
}

/// Makes an image at the device's resolution. `fill` colours one line from its band of rows, and may run on any thread.
void paintBands(QPainter& painter, const HeatmapLayout& layout, const QRect& area, int pixelsWide,
                const std::function<void(std::pair<int, int> band, QRgb* line)>& fill) {
    const double ratio = painter.device()->devicePixelRatioF();
    QImage image(pixelsWide, qRound(area.height() * ratio), QImage::Format_RGB32);
    image.fill(colours().surface);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    constexpr int linesPerPiece = 64;
    const int lines = std::min(image.height(), qRound((layout.yOf(layout.rows) - area.top()) * ratio));
    parallelFor((lines + linesPerPiece - 1) / linesPerPiece, [&](int piece) {
        std::pair previous{-1, -1};
        for (int y = piece * linesPerPiece; y < std::min(lines, (piece + 1) * linesPerPiece); ++y) {
            const std::pair band = layout.bandAt(area.top() + y / ratio, 1 / ratio);
            QRgb* line = pixels + y * pixelsWide;
            if (band == previous) {
                std::copy_n(line - pixelsWide, pixelsWide, line);
            } else {
                fill(band, line);
            }
            previous = band;
        }
    });
    painter.drawImage(area, image);
}

QString cellText(float value) {
    const float size = std::abs(value);
    return value == 0 ? formatCount(0) : formatFixed(value, size < 0.1F ? 3 : size < 10 ? 2 : 0);
}

} // namespace

QRect groupLabelArea(const HeatmapGroup& group, const HeatmapLayout& layout, const QFontMetrics& metrics) {
    const int top = std::max(qRound(layout.yOf(group.first)), layout.body.top());
    const int bottom = std::min(qRound(layout.yOf(group.end)), layout.body.bottom());
    if (bottom - top < metrics.height()) {
        return {};
    }
    // At the right, where it covers the least important columns of the last panel.
    const int right = layout.panels.back().area.right() - spacing::tiny;
    const int room = right - layout.panels.front().area.center().x();
    const int width = std::min(room, metrics.horizontalAdvance(group.label) + 2 * spacing::small);
    const int inset = std::min(spacing::tiny, (bottom - top - metrics.height()) / 2);
    return {right - width, top + inset, width, metrics.height()};
}

QString laneName(const HeatmapContent& content, const HeatmapLayout& layout, int lane) {
    return lane < std::ssize(layout.lanes)
               ? content.columnNames[layout.lanes[lane]]
               : QCoreApplication::translate("tabscope::ui::Heatmap", "%1 others").arg(layout.folded.size());
}

float laneValue(const RowBands& cells, const HeatmapLayout& layout, std::pair<int, int> band, int lane) {
    Eigen::RowVectorXf mean;
    cells.average(band.first, band.second, mean);
    return valueIn(mean, layout, lane);
}

void HeatmapPainter::paintPanel(int panel, const ColourScale& scale) const {
    paintCells(panel, scale);
    paintValues(panel, scale);
    paintLaneNames(layout.panels[panel]);

    const QRect& area = layout.panels[panel].area;
    const HeatmapPanel& shown = content.panels[panel];
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect heading(area.left(), 0, area.width(), metrics.height());
    painter.setPen(colours().text);
    painter.drawText(heading, Qt::AlignLeft, metrics.elidedText(shown.title, Qt::ElideMiddle, area.width()));
    const int room = area.width() - metrics.horizontalAdvance(shown.title) - spacing::small;
    painter.setPen(colours().muted);
    painter.drawText(heading, Qt::AlignRight, metrics.horizontalAdvance(shown.detail) <= room ? shown.detail : "");
}

void HeatmapPainter::paintCells(int panel, const ColourScale& scale) const {
    const HeatmapLayout::Panel& place = layout.panels[panel];
    const int pixels = std::max(1, qRound(place.area.width() * painter.device()->devicePixelRatioF()));
    const std::vector<PixelRun> runs = pixelRuns(layout, place, pixels);
    paintBands(painter, layout, place.area, pixels, [&](std::pair<int, int> band, QRgb* line) {
        Eigen::RowVectorXf mean;
        content.panels[panel].cells->average(band.first, band.second, mean);
        for (const PixelRun& run : runs) {
            float value = valueIn(mean, layout, run.firstLane);
            for (int more = 1; more <= run.lastLane - run.firstLane; ++more) {
                value += (valueIn(mean, layout, run.firstLane + more) - value) / static_cast<float>(more + 1);
            }
            line = std::fill_n(line, run.pixels, scale(value));
        }
    });
}

void HeatmapPainter::paintValues(int panel, const ColourScale& scale) const {
    const HeatmapLayout::Panel& place = layout.panels[panel];
    const QFontMetrics metrics = painter.fontMetrics();
    if (layout.rowHeight < metrics.height() || place.laneWidth < metrics.horizontalAdvance("0.000")) {
        return;
    }
    painter.save();
    painter.setClipRect(place.area);
    const int lastLane = layout.laneAt(place, place.area.right());
    Eigen::RowVectorXf cells;
    for (int row = layout.firstRow; row <= layout.bandAt(place.area.bottom()).first; ++row) {
        content.panels[panel].cells->average(row, row + 1, cells);
        for (int lane = layout.firstLane; lane <= lastLane; ++lane) {
            const float value = valueIn(cells, layout, lane);
            painter.setPen(value == 0 ? QColor(Qt::gray) : inkOn(scale(value)));
            painter.drawText(QRectF(layout.xOf(place, lane), layout.yOf(row), place.laneWidth, layout.rowHeight),
                             Qt::AlignCenter, cellText(value));
        }
    }
    painter.restore();
}

void HeatmapPainter::paintLaneNames(const HeatmapLayout::Panel& panel) const {
    const int thickness = painter.fontMetrics().ascent();
    const int every = static_cast<int>(std::ceil(thickness / panel.laneWidth));
    bool level = true;
    for (int lane = 0; level && lane < layout.laneCount(); ++lane) {
        level = painter.fontMetrics().horizontalAdvance(laneName(content, layout, lane)) < panel.laneWidth - 2;
    }
    for (int lane = layout.firstLane; lane < layout.laneCount(); lane += every) {
        const double middle = layout.xOf(panel, lane + 0.5);
        if (middle > panel.area.right()) {
            break;
        }
        painter.setPen(lane < std::ssize(layout.lanes) ? colours().text : colours().muted);
        if (level) {
            const QRectF area(layout.xOf(panel, lane), layout.body.bottom() + spacing::tiny, panel.laneWidth,
                              layout.labelHeight);
            painter.drawText(area, Qt::AlignHCenter | Qt::TextSingleLine, laneName(content, layout, lane));
        } else {
            paintUpright(middle, laneName(content, layout, lane));
        }
    }
}

void HeatmapPainter::paintUpright(double x, const QString& text) const {
    const int length = layout.labelHeight - spacing::tiny;
    const QFontMetrics metrics = painter.fontMetrics();
    painter.save();
    painter.translate(qRound(x), layout.body.bottom() + layout.labelHeight);
    painter.rotate(-90);
    painter.drawText(QRect(0, -metrics.height(), length, 2 * metrics.height()),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(text, Qt::ElideMiddle, length));
    painter.restore();
}

void HeatmapPainter::paintStrips() const {
    for (std::size_t strip = 0; strip < content.strips.size(); ++strip) {
        const std::vector<QRgb>& rowColours = content.strips[strip].colours;
        paintBands(painter, layout, layout.strips[strip], 1, [&](std::pair<int, int> band, QRgb* line) {
            Eigen::Array3i sum = Eigen::Array3i::Zero();
            for (int row = band.first; row < band.second; ++row) {
                sum += Eigen::Array3i(qRed(rowColours[row]), qGreen(rowColours[row]), qBlue(rowColours[row]));
            }
            sum /= band.second - band.first;
            *line = qRgb(sum[0], sum[1], sum[2]);
        });
        painter.setPen(colours().muted);
        paintUpright(QRectF(layout.strips[strip]).center().x(), content.strips[strip].name);
    }
}

void HeatmapPainter::paintRowLabels() const {
    if (layout.rowHeight < painter.fontMetrics().height() - 2) {
        return;
    }
    painter.save();
    painter.setClipRect(layout.rowLabels);
    painter.setPen(colours().muted);
    for (int row = layout.firstRow; row <= layout.bandAt(layout.body.bottom()).first; ++row) {
        painter.drawText(QRectF(0, layout.yOf(row), layout.rowLabels.width() - spacing::small, layout.rowHeight),
                         Qt::AlignRight | Qt::AlignVCenter, content.rowLabel(row));
    }
    painter.restore();
}

void HeatmapPainter::paintGroups() const {
    const QFontMetrics metrics = painter.fontMetrics();
    const int left = layout.rowLabels.right() + 1;
    painter.save();
    painter.setClipRect(layout.body);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const HeatmapGroup& group : content.groups) {
        if (group.first > 0) {
            const int width = layout.panels.back().area.right() + 1 - left;
            painter.fillRect(left, qRound(layout.yOf(group.first)) - 1, width, 2, colours().surface);
        }
        if (const QRect area = groupLabelArea(group, layout, metrics); area.isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().surface);
            painter.drawRoundedRect(area, spacing::tiny, spacing::tiny);
            painter.setPen(colours().text);
            painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine,
                             metrics.elidedText(group.label, Qt::ElideRight, area.width() - spacing::small));
        }
    }
    painter.restore();
}

void HeatmapPainter::paintLaneCursor(int lane) const {
    painter.save();
    for (const HeatmapLayout::Panel& panel : layout.panels) {
        const QRectF area(layout.xOf(panel, lane), panel.area.top(), panel.laneWidth, panel.area.height());
        painter.setClipRect(panel.area.adjusted(0, 0, 0, spacing::tiny));
        painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 3), colours().accent);
        painter.setPen(QColor(255, 255, 255, 220));
        painter.drawRect(area);
    }
    painter.restore();
}

void HeatmapPainter::paintSelection(const HeatmapSelection& selection) const {
    const int left = layout.rowLabels.right() + 1;
    const int width = layout.panels.back().area.right() + 1 - left;
    QColor veil = colours().surface;
    veil.setAlphaF(0.55F);
    for (int y = layout.body.top(); selection.positions.size() > 1 && y <= layout.body.bottom(); ++y) {
        const auto [first, last] = layout.bandAt(y);
        const auto next = std::ranges::lower_bound(selection.positions, first);
        if (next != selection.positions.end() && *next < last) {
            painter.fillRect(left - 5, y, 3, 1, colours().accent);
        } else {
            painter.fillRect(left, y, width, 1, veil);
        }
    }
    if (selection.positions.size() == 1) {
        const double height = std::max(3.0, layout.rowHeight);
        const QRectF row(left, layout.yOf(selection.positions.front() + 0.5) - height / 2, width - 1, height);
        painter.save();
        painter.setClipRect(layout.body.adjusted(0, -2, 0, 2));
        painter.fillRect(QRectF(left - 5, row.top() - 2, 3, height + 4), colours().accent);
        painter.setPen(QColor(255, 255, 255, 220));
        painter.drawRect(row);
        painter.restore();
    }
}

} // namespace tabscope::ui
