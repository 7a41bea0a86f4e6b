#pragma once

#include "engine/plots/plot.h"
#include "ui/charts/figure.h"
#include "ui/charts/row_links.h"

namespace tabscope::ui {

class Legend;
class PlotView;

/// A figure of lines and points, with a legend and values on hover.
class PlotFigure : public Figure {
    Q_OBJECT
public:
    PlotFigure();

    /// Shows the plot under its title and caption. Only the series that changed are redrawn.
    void setPlot(const plots::Plot& plot);
    const plots::Plot& plot() const;
    void linkRows(const RowLinks& links);
    FigureNumbers numbers() const override;

private:
    PlotView* view_;
    Legend* legend_;
};

} // namespace tabscope::ui
