#pragma once

#include "ui/charts/bar_chart.h"
#include "ui/charts/figure.h"

namespace tabscope::ui {

class Legend;

/// A bar chart under its legend. It scrolls when it is long, and is saved whole.
class BarFigure : public Figure {
    Q_OBJECT
public:
    explicit BarFigure(const QString& title, const QString& caption = {});

    void setBars(const Bars& bars);
    BarChart& chart() const { return *chart_; }
    FigureNumbers numbers() const override;

private:
    BarChart* chart_;
    Legend* legend_;
};

/// The numbers behind bars, with one row for each label.
FigureNumbers numbersOf(const Bars& bars);
/// A share as a percentage, for Bars::format.
QString formatShare(double share);

} // namespace tabscope::ui
