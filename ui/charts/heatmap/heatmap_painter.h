#pragma once

#include "ui/charts/colour_scale.h"
#include "ui/charts/heatmap/heatmap_layout.h"

class QPainter;

namespace tabscope::ui {

/// The rows that the user has picked, by position.
struct HeatmapSelection {
    std::vector<int> positions; ///< In rising order.
    int current = -1;
};

/// Draws one frame. Cells that share a pixel are averaged, so the cost depends on the pixels, not on the cells.
struct HeatmapPainter {
    QPainter& painter;
    const HeatmapContent& content;
    const HeatmapLayout& layout;

    void paintPanel(int panel, const ColourScale& scale) const;
    void paintStrips() const;
    void paintRowLabels() const;
    void paintGroups() const;
    void paintSelection(const HeatmapSelection& selection) const;
    void paintLaneCursor(int lane) const;

private:
    void paintCells(int panel, const ColourScale& scale) const;
    void paintValues(int panel, const ColourScale& scale) const;
    void paintLaneNames(const HeatmapLayout::Panel& panel) const;
    void paintUpright(double x, const QString& text) const;
};

/// Where a group's label lies over the cells. Empty if too little of the group is in view.
QRect groupLabelArea(const HeatmapGroup& group, const HeatmapLayout& layout, const QFontMetrics& metrics);
/// A column's name, or how many are folded.
QString laneName(const HeatmapContent& content, const HeatmapLayout& layout, int lane);
/// The mean of a lane's cells over a band of rows.
float laneValue(const RowBands& cells, const HeatmapLayout& layout, std::pair<int, int> band, int lane);

} // namespace tabscope::ui
