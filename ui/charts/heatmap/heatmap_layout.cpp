#include "ui/charts/heatmap/heatmap_layout.h"

#include "engine/explain/row_bands.h"
#include "ui/common/theme.h"

#include <QFontMetrics>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tabscope::ui {
namespace {

constexpr int panelGap = spacing::medium;
constexpr int markerWidth = 6; ///< Room for the marks of selected rows.
constexpr int fewestNamedLanes = 12;

} // namespace

int HeatmapContent::rows() const {
    return panels.empty() ? 0 : panels.front().cells->rows();
}

HeatmapLayout::HeatmapLayout(const HeatmapContent& content, const HeatmapColumns& columns, double zoom,
                             const QSize& size, const QFontMetrics& metrics)
    : rows(content.rows()) {
    const int line = metrics.height();
    const int nameThickness = metrics.ascent() + 1;
    int longestName = content.strips.empty() ? 0 : 4 * line;
    for (const int column : columns.order) {
        longestName = std::max(longestName, metrics.horizontalAdvance(content.columnNames[column]));
    }
    labelHeight = std::min({longestName + 2 * spacing::tiny, 9 * line, size.height() * 2 / 5});
    body =
        QRect(0, line + spacing::tiny, size.width(), std::max(1, size.height() - labelHeight - line - spacing::tiny));

    const double cellHeight = 1.6 * line;
    const double cellWidth = metrics.horizontalAdvance("-0.000") + spacing::tiny;
    const double fittedHeight = std::min(2 * cellHeight, 1.0 * body.height() / rows);
    rowHeight = std::max(fittedHeight, std::min(cellHeight, fittedHeight * zoom));
    body.setHeight(std::min(body.height(), qRound(rows * rowHeight)));

    int labelWidth = 0;
    for (int sample = 0; rowHeight >= line - 2 && sample < std::min(rows, 64); ++sample) {
        const QString label = content.rowLabel(sample * (rows - 1) / std::max(1, std::min(rows, 64) - 1));
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(label) + spacing::small);
    }
    rowLabels = QRect(0, body.top(), labelWidth + markerWidth, body.height());
    int left = rowLabels.width();
    for (std::size_t strip = 0; strip < content.strips.size(); ++strip, left += nameThickness + 1) {
        strips.emplace_back(left, body.top(), nameThickness - 1, body.height());
    }
    left += strips.empty() ? 0 : spacing::tiny;

    int right = size.width();
    for (const auto& [isSigned, area] : {std::pair{true, &signedLegend}, std::pair{false, &legend}}) {
        if (std::ranges::count(content.panels, isSigned, &HeatmapPanel::isSigned) > 0) {
            const int width = metrics.horizontalAdvance(isSigned ? "≥0.00000" : "≥0.0000") + spacing::medium;
            *area = QRect(right - width, body.top(), width, std::min(14 * line, size.height() - body.top()));
            right -= width + spacing::small;
        }
    }

    // However many panels there are, the first keeps room for the names of the leading columns.
    const int count = static_cast<int>(content.panels.size());
    const int width = std::max(count, right - left - (count - 1) * panelGap);
    const int named = std::min<int>(fewestNamedLanes, static_cast<int>(columns.order.size())) * nameThickness;
    const int firstWidth = std::max(width / count, std::min(named, width / 2));
    chooseLanes(columns, std::max(fewestNamedLanes, firstWidth / nameThickness));
    placePanels(count, left, width, firstWidth);

    // Lanes widen only as the rows near their full height, so the first steps of a zoom keep all columns in view.
    const double widening = cellWidth / cellHeight * fittedHeight * zoom;
    const double laneWidth = std::min({cellWidth, widening, panels.front().laneWidth * zoom});
    mostZoom = std::max({1.0, cellHeight / fittedHeight, cellWidth / panels.front().laneWidth});
    const double stretch = std::max(1.0, laneWidth / panels.front().laneWidth);
    for (Panel& panel : panels) {
        panel.laneWidth *= stretch;
    }
}

void HeatmapLayout::chooseLanes(const HeatmapColumns& columns, int room) {
    lanes = columns.order;
    if (std::ssize(columns.priority) > room) {
        folded.assign(columns.priority.begin() + room - 1, columns.priority.end());
        std::ranges::sort(folded);
        std::erase_if(lanes, [&](int column) { return std::ranges::binary_search(folded, column); });
    }
}

void HeatmapLayout::placePanels(int count, int left, int width, int firstWidth) {
    for (int panel = 0; panel < count; ++panel) {
        const int panelWidth = std::max(1, panel == 0 ? firstWidth : (width - firstWidth) / (count - 1));
        panels.push_back({QRect(left, body.top(), panelWidth, body.height()), 1.0 * panelWidth / laneCount()});
        left += panelWidth + panelGap;
    }
}

std::pair<int, int> HeatmapLayout::bandAt(double y, double thickness) const {
    const auto positionAt = [&](double at) { return firstRow + (at - body.top()) / rowHeight; };
    if (rowHeight >= thickness) {
        const int position = std::clamp(static_cast<int>(positionAt(y + thickness / 2)), 0, rows - 1);
        return {position, position + 1};
    }
    // Edges are rounded, by less than a pixel, to multiples of a power of two, for which RowBands has cached sums.
    const auto grain = static_cast<int>(std::bit_floor(static_cast<unsigned>(thickness / rowHeight)));
    const auto edgeAt = [&](double at) {
        return positionAt(at) > rows - 0.5 ? rows : qRound(positionAt(at) / grain) * grain;
    };
    const int first = std::clamp(edgeAt(y), 0, rows - 1);
    return {first, std::clamp(edgeAt(y + thickness), first + 1, rows)};
}

int HeatmapLayout::laneAt(const Panel& panel, double x) const {
    return std::clamp(firstLane + static_cast<int>((x - panel.area.left()) / panel.laneWidth), 0, laneCount() - 1);
}

std::optional<int> HeatmapLayout::panelAt(int x) const {
    for (int panel = 0; panel < std::ssize(panels); ++panel) {
        if (x >= panels[panel].area.left() && x <= panels[panel].area.right()) {
            return panel;
        }
    }
    return std::nullopt;
}

} // namespace tabscope::ui
