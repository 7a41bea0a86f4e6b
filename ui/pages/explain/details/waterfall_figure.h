#pragma once

#include "ui/charts/bar_figure.h"

namespace tabscope::ui {

/// One row's contributions, from the base to the output. Those that do not fit are summed in the last bar.
class WaterfallFigure : public Figure {
    Q_OBJECT
public:
    WaterfallFigure();

    /// `bars` has every column, largest first.
    void setBars(plots::Bars bars);
    const plots::Bars& bars() const { return bars_; }
    FigureNumbers numbers() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    BarChart* chart_;
    plots::Bars bars_;
};

} // namespace tabscope::ui
