#pragma once

#include "ui/charts/bar_figure.h"

namespace tabscope::ui {

/// One row's contributions, from the base to the output. Those that find no room are summed in the last bar.
class WaterfallFigure : public Figure {
    Q_OBJECT
public:
    WaterfallFigure();

    /// With every column, largest first.
    void setBars(Bars bars);
    const Bars& bars() const { return bars_; }
    FigureNumbers numbers() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    BarChart* chart_;
    Bars bars_;
};

} // namespace tabscope::ui
