#pragma once

#include <QColor>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tabscope {
class RowBands;
} // namespace tabscope

namespace tabscope::ui {

struct HeatmapPanel {
    QString title;
    QString detail; ///< After the title, in grey.
    std::shared_ptr<const RowBands> cells;
    bool isSigned = false;         ///< All signed panels share one colour scale, and so do all others.
    std::optional<float> scaleEnd; ///< The size that its colour scale must reach. Without it, the cells decide.
};

/// One colour for each row, drawn beside the panels.
struct HeatmapStrip {
    QString name;
    std::vector<QRgb> colours;
};

/// A labelled run of rows.
struct HeatmapGroup {
    int id = 0;
    QString label;
    int first = 0;
    int end = 0; ///< The position after its last row.
};

/// Panels with the same rows and columns. A row is known by its position, from 0 at the top.
struct HeatmapContent {
    std::vector<HeatmapPanel> panels;
    std::vector<HeatmapStrip> strips;
    std::vector<HeatmapGroup> groups;
    QStringList columnNames;
    std::function<QString(int position)> rowLabel;
    /// The tooltip for one row. It includes the row's value in `column`, unless `column` is -1.
    std::function<QString(int position, int column)> describe;

    int rows() const;
};

/// Which columns to show.
struct HeatmapColumns {
    std::vector<int> order;
    /// The same columns, the most important first, or empty. If given, those that do not fit are merged into one lane.
    std::vector<int> priority;
};

} // namespace tabscope::ui
