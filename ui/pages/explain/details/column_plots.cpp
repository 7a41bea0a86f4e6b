#include "ui/pages/explain/details/column_plots.h"

#include "engine/workflows/explain/explain_parts.h"
#include "ui/common/text.h"
#include "ui/pages/explain/wording.h"

namespace tabscope::ui {

Axis axisOf(const ColumnPlot& plot, const QString& title) {
    Axis axis{.title = title};
    for (const std::string& level : plot.levels) {
        axis.categories << (level.empty() ? Wording::gap() : toQString(level));
    }
    return axis;
}

QList<QPointF> pointsOf(const ColumnPlot& plot) {
    constexpr double secondsInYear = 365.2425 * 24 * 3600;
    constexpr double epoch = 1970;
    QList<QPointF> points;
    for (std::size_t point = 0; point < plot.x.size(); ++point) {
        const double x = plot.x[point];
        points << QPointF(plot.type == ColumnType::Date ? epoch + x / secondsInYear : x, plot.y[point]);
    }
    return points;
}

QList<QPointF> scatterOf(const ColumnPlot& plot) {
    QList<QPointF> points = pointsOf(plot);
    Random random(0);
    for (QPointF& point : points) {
        point.rx() += plot.levels.empty() ? 0 : random.uniform(-0.25F, 0.25F);
    }
    return points;
}

} // namespace tabscope::ui
