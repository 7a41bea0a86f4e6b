#include "ui/pages/evaluate/regression_view.h"

#include "engine/plots/interval_plots.h"
#include "engine/plots/regression_plots.h"
#include "engine/workflows/evaluate/evaluate.h"
#include "engine/workflows/evaluate/objective_text.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/banner.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace tabscope::ui {

RegressionView::RegressionView()
    : fit_(new PlotFigure),
      residuals_(new PlotFigure),
      interval_(new Banner),
      hint_(makeLabel(tr("Click a point to explain its row."), TextStyle::Caption)) {
    interval_->setDismissible(false);
    residuals_->explain({Term::Residual, Term::Interval});
    residuals_->addHeaderWidget(hint_);
    QHBoxLayout* figures = makeRow(nullptr, spacing::medium);
    for (PlotFigure* figure : {fit_, residuals_}) {
        figure->setMinimumHeight(320);
        figures->addWidget(figure, 1);
    }
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->addLayout(figures, 1);
    column->addWidget(interval_);
}

void RegressionView::linkRows(const RowLinks& links) {
    fit_->linkRows(links);
    residuals_->linkRows(links);
    hint_->setVisible(links.open != nullptr);
}

void RegressionView::showRows(const TrainedModel& model, const Evaluation& evaluation) {
    fit_->setPlot(plots::fitPlot(evaluation.scored, plots::Detail::SingleRows));
    plots::Plot residuals = plots::residualPlot(evaluation.scored, plots::Detail::SingleRows);
    if (const auto interval = rowInterval(model.validation()); interval && evaluation.coverage) {
        plots::addIntervalEnds(evaluation.scored, *interval, residuals);
        interval_->showMessage(Tone::Note, translated(describeCoverage(model, evaluation)));
    } else {
        const QString level = formatPercent(defaultIntervalLevel, 0);
        interval_->showMessage(Tone::Note, tr("There are too few rows for a %1 prediction interval.").arg(level));
    }
    residuals_->setPlot(residuals);
}

} // namespace tabscope::ui
