#pragma once

#include "ui/widgets/plot.h"

namespace tabscope {

struct ColumnPlot;

/// The horizontal axis of a plot against a column's values. Dates are drawn as years.
Axis axisOf(const ColumnPlot& plot, const QString& title);
QList<QPointF> pointsOf(const ColumnPlot& plot);
/// The same, with the rows of each level spread sideways so that they can be told apart.
QList<QPointF> scatterOf(const ColumnPlot& plot);

} // namespace tabscope
