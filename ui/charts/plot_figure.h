#pragma once

#include "ui/charts/figure.h"
#include "ui/charts/plot.h"

namespace tabscope::ui {

class Legend;
class PlotView;

/// A figure of lines and points, with a legend and values on hover.
class PlotFigure : public Figure {
    Q_OBJECT
public:
    explicit PlotFigure(const QString& title, const QString& caption = {});

    /// Redraws only the series that changed.
    void setPlot(const Plot& plot);
    const Plot& plot() const;
    FigureNumbers numbers() const override;

private:
    PlotView* view_;
    Legend* legend_;
};

} // namespace tabscope::ui
