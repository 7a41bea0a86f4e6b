#pragma once

#include "ui/charts/bar_figure.h"

class QScrollArea;

namespace tabscope::ui {

/// One row's contributions, from the base to the output. The small ones that do not fit are summed in the last bar.
class WaterfallFigure : public Figure {
    Q_OBJECT
public:
    WaterfallFigure();

    /// `bars` has every column, largest first.
    void setBars(plots::Bars bars);
    const plots::Bars& bars() const { return bars_; }
    FigureNumbers numbers() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    BarChart* chart_;
    QScrollArea* area_ = nullptr;
    plots::Bars bars_;
};

} // namespace tabscope::ui
