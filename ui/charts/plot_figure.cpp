#include "ui/charts/plot_figure.h"

#include "ui/charts/legend.h"
#include "ui/charts/plot_view.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>

#include <limits>

namespace tabscope::ui {

PlotFigure::PlotFigure(const QString& title, const QString& caption)
    : Figure(title, caption), view_(new PlotView), legend_(new Legend) {
    auto* picture = new QWidget;
    QVBoxLayout* column = makeColumn(picture, 0);
    column->addWidget(view_, 1);
    column->addWidget(legend_);
    setPicture(picture);
    view_->setAccessibleName(title);
}

void PlotFigure::setPlot(const Plot& plot) {
    view_->setAccessibleName(title());
    view_->setPlot(plot);
    legend_->describe(plot);
}

const Plot& PlotFigure::plot() const {
    return view_->plot();
}

FigureNumbers PlotFigure::numbers() const {
    const Plot& shown = plot();
    FigureNumbers numbers{{tr("Series"), shown.x.title.isEmpty() ? "x" : shown.x.title,
                           shown.y.title.isEmpty() ? title() : shown.y.title}};
    for (const Series& series : shown.series) {
        for (const QPointF& point : series.name.isEmpty() ? QList<QPointF>() : series.points) {
            numbers.rows.push_back({series.fullName(), point.x(), point.y()});
            if (!shown.x.categories.isEmpty()) {
                numbers.rows.back()[1] = shown.x.categories.value(qRound(point.x()));
            }
        }
    }
    for (const Level& level : shown.levels) {
        numbers.rows.push_back({level.name, std::numeric_limits<double>::quiet_NaN(), level.y});
    }
    return numbers;
}

} // namespace tabscope::ui
