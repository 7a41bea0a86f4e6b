#include "ui/charts/plot_figure.h"

#include "ui/charts/legend.h"
#include "ui/charts/plot_view.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>

#include <limits>

namespace tabscope::ui {

PlotFigure::PlotFigure() : view_(new PlotView), legend_(new Legend) {
    auto* picture = new QWidget;
    QVBoxLayout* column = makeColumn(picture, 0);
    column->addWidget(view_, 1);
    column->addWidget(legend_);
    setPicture(picture);
}

void PlotFigure::setPlot(const plots::Plot& plot) {
    setTitle(translated(plot.title));
    setCaption(translated(plot.caption));
    view_->setAccessibleName(title());
    view_->setPlot(plot);
    legend_->setEntries(plot.legend());
}

const plots::Plot& PlotFigure::plot() const {
    return view_->plot();
}

void PlotFigure::linkRows(const RowLinks& links) {
    view_->linkRows(links);
}

FigureNumbers PlotFigure::numbers() const {
    const plots::Plot& shown = plot();
    FigureNumbers numbers{{tr("Series"), shown.x.title.empty() ? "x" : translated(shown.x.title),
                           shown.y.title.empty() ? title() : translated(shown.y.title)}};
    for (const plots::Series& series : shown.series) {
        if (series.name.empty()) {
            continue;
        }
        const QString name = translated(series.fullName());
        for (const auto& [x, y] : series.points) {
            numbers.rows.push_back({name, x, y});
        }
    }
    for (const plots::Level& level : shown.levels) {
        numbers.rows.push_back({translated(level.name), std::numeric_limits<double>::quiet_NaN(), level.y});
    }
    return numbers;
}

} // namespace tabscope::ui
