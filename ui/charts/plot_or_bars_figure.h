#pragma once

#include "engine/plots/bars.h"
#include "ui/common/glossary.h"

#include <QStackedWidget>

namespace tabscope::ui {

class BarFigure;
class PlotFigure;

/// Shows a plot or bars in the same place, for a figure whose form depends on a column's type.
class PlotOrBarsFigure : public QStackedWidget {
public:
    PlotOrBarsFigure();

    void setFigure(const plots::PlotOrBars& figure);
    /// As Card::explain.
    void explain(const QList<Term>& terms);

private:
    PlotFigure* plot_;
    BarFigure* bars_;
};

} // namespace tabscope::ui
