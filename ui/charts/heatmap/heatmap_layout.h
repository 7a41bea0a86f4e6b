#pragma once

#include "ui/charts/heatmap/heatmap_content.h"

#include <QRect>

#include <optional>

class QFontMetrics;

namespace tabscope::ui {

/// Where everything in a heatmap goes. A lane is one shown column, or the mean of the folded ones.
struct HeatmapLayout {
    struct Panel {
        QRect area;
        double laneWidth = 0;
    };

    /// At `zoom` 1 everything is in view.
    HeatmapLayout(const HeatmapContent& content, const HeatmapColumns& columns, double zoom, const QSize& size,
                  const QFontMetrics& metrics);
    HeatmapLayout() = default;

    int laneCount() const { return static_cast<int>(lanes.size()) + (folded.empty() ? 0 : 1); }
    double rowsInView() const { return body.height() / rowHeight; }
    double lanesInView() const { return panels.front().area.width() / panels.front().laneWidth; }
    double yOf(double position) const { return body.top() + (position - firstRow) * rowHeight; }
    double xOf(const Panel& panel, double lane) const {
        return panel.area.left() + (lane - firstLane) * panel.laneWidth;
    }
    /// The positions that the line of pixels at `y` stands for: at least one, and `second` is past the last.
    std::pair<int, int> bandAt(double y, double thickness = 1) const;
    int laneAt(const Panel& panel, double x) const;
    std::optional<int> panelAt(int x) const;

    int rows = 0;
    std::vector<int> lanes;
    std::vector<int> folded;
    double rowHeight = 1;
    double mostZoom = 1; ///< Where cells are large enough for their values.
    int labelHeight = 0;
    QRect body; ///< As high as the cells, and as wide as the widget.
    QRect rowLabels;
    std::vector<QRect> strips;
    std::vector<Panel> panels;
    QRect legend;
    QRect signedLegend;

    // The scroll position.
    int firstRow = 0;
    int firstLane = 0;

private:
    void chooseLanes(const HeatmapColumns& columns, int room);
    void placePanels(int count, int left, int width, int firstWidth);
};

} // namespace tabscope::ui
