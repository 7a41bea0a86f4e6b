#include "ui/charts/plot_or_bars_figure.h"

#include "ui/charts/bar_figure.h"
#include "ui/charts/plot_figure.h"

namespace tabscope::ui {

PlotOrBarsFigure::PlotOrBarsFigure() : plot_(new PlotFigure), bars_(new BarFigure) {
    plot_->makeCompact();
    addWidget(plot_);
    addWidget(bars_);
}

void PlotOrBarsFigure::setFigure(const plots::PlotOrBars& figure) {
    if (const auto* plot = std::get_if<plots::Plot>(&figure)) {
        plot_->setPlot(*plot);
        setCurrentWidget(plot_);
    } else {
        bars_->setBars(std::get<plots::Bars>(figure));
        setCurrentWidget(bars_);
    }
}

void PlotOrBarsFigure::explain(const QList<Term>& terms) {
    plot_->explain(terms);
    bars_->explain(terms);
}

} // namespace tabscope::ui
