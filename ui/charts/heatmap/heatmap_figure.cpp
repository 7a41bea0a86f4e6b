#include "ui/charts/heatmap/heatmap_figure.h"

#include "engine/explain/row_bands.h"
#include "ui/charts/heatmap/heatmap.h"

namespace tabscope::ui {

HeatmapFigure::HeatmapFigure(const QString& title, const QString& caption)
    : Figure(title, caption), heatmap_(new Heatmap) {
    makeCompact();
    setPicture(heatmap_);
}

FigureNumbers HeatmapFigure::numbers() const {
    constexpr qint64 mostCells = 4'000'000;
    const HeatmapContent& content = heatmap_->content();
    const qint64 cells = content.rows() * content.columnNames.size() * std::ssize(content.panels);
    const int bandRows = static_cast<int>(cells / mostCells) + 1;
    FigureNumbers numbers{{tr("Panel"), tr("Row")}};
    if (bandRows > 1) {
        numbers.header = {tr("Panel"), tr("First row"), tr("Rows averaged")};
    }
    numbers.header += content.columnNames;
    Eigen::RowVectorXf mean;
    for (const HeatmapPanel& panel : content.panels) {
        for (int first = 0; first < content.rows(); first += bandRows) {
            const int last = std::min(content.rows(), first + bandRows);
            auto& row = numbers.rows.emplace_back();
            row = {panel.title, content.rowLabel(first)};
            if (bandRows > 1) {
                row.emplace_back(static_cast<double>(last - first));
            }
            panel.cells->average(first, last, mean);
            for (const float value : mean) {
                row.emplace_back(static_cast<double>(value));
            }
        }
    }
    return numbers;
}

} // namespace tabscope::ui
