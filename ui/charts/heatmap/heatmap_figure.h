#pragma once

#include "ui/charts/figure.h"

namespace tabscope::ui {

class Heatmap;

/// A heatmap that can be saved.
class HeatmapFigure : public Figure {
    Q_OBJECT
public:
    explicit HeatmapFigure(const QString& title, const QString& caption = {});

    Heatmap& heatmap() const { return *heatmap_; }
    /// Every column of every panel. Beyond a few million cells, neighbouring rows are averaged, and a column says so.
    FigureNumbers numbers() const override;

private:
    Heatmap* heatmap_;
};

} // namespace tabscope::ui
