#pragma once

#include "ui/charts/plot.h"

namespace tabscope {
struct ColumnPlot;
} // namespace tabscope

namespace tabscope::ui {

/// The horizontal axis of a plot against a column's values. Dates are drawn as years.
Axis axisOf(const ColumnPlot& plot, const QString& title);
QList<QPointF> pointsOf(const ColumnPlot& plot);
/// The same, with the rows of each level spread sideways so that they can be told apart.
QList<QPointF> scatterOf(const ColumnPlot& plot);

} // namespace tabscope::ui
