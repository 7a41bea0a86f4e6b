#pragma once

#include "ui/charts/bar_chart.h"
#include "ui/charts/figure.h"

namespace tabscope::ui {

class Legend;

/// A bar chart under its legend. It scrolls when it is long, and is saved whole.
class BarFigure : public Figure {
    Q_OBJECT
public:
    BarFigure();

    /// Shows the bars under their title and caption.
    void setBars(const plots::Bars& bars);
    BarChart& chart() const { return *chart_; }
    FigureNumbers numbers() const override;

private:
    BarChart* chart_;
    Legend* legend_;
};

/// The numbers behind bars, with one row for each label.
FigureNumbers numbersOf(const plots::Bars& bars);

} // namespace tabscope::ui
