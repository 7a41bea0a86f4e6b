#pragma once

#include "engine/plots/cells.h"
#include "ui/charts/figure.h"

class QTableView;

namespace tabscope::ui {

class ConfusionCells;

/// Rows by their actual and their predicted class. A cell is shaded by its share of the actual class.
class ConfusionFigure : public Figure {
    Q_OBJECT
public:
    ConfusionFigure();

    /// If `opensRows` is set, a click on a cell emits `cellChosen`.
    void showCounts(const plots::Cells& counts, bool opensRows);
    FigureNumbers numbers() const override;

signals:
    void cellChosen(int actualClass, int predictedClass);

private:
    ConfusionCells* cells_;
    QTableView* view_;
    bool opensRows_ = false;
};

} // namespace tabscope::ui
