#pragma once

#include "engine/core/matrix.h"
#include "engine/report/html.h"
#include "engine/scoring/classification.h"

namespace tabscope {

enum class SvgStroke { First, Second, Dashed, Dotted, Dots };

struct SvgSeries {
    std::string name; ///< For the legend; may be empty.
    SvgStroke stroke = SvgStroke::First;
    std::vector<PlotPoint> points;
};

struct SvgChart {
    std::string title;
    std::string across; ///< The axes' labels.
    std::string up;
    std::vector<SvgSeries> series;
};

/// A figure with a legend, and axes that hold all finite points.
Html chartFigure(const SvgChart& chart);

/// `values` is rows x columns, from 0 up. Each column is a named strip, so that the names read across.
Html heatmapFigure(const std::string& title, const Matrix& values, const std::vector<std::string>& names);

} // namespace tabscope
