#include "ui/pages/evaluate/regression_view.h"

#include "engine/workflows/evaluate/evaluate.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/banner.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>

namespace tabscope::ui {

namespace {

constexpr int mostDots = 1500;

} // namespace

RegressionView::RegressionView()
    : fit_(new PlotFigure(tr("Predicted against actual"))),
      residuals_(new PlotFigure(tr("Residuals"))),
      interval_(new Banner) {
    interval_->setDismissible(false);
    residuals_->explain({Term::Residual, Term::Interval});
    QHBoxLayout* plots = makeRow(nullptr, spacing::medium);
    for (PlotFigure* figure : {fit_, residuals_}) {
        figure->setMinimumHeight(320);
        plots->addWidget(figure, 1);
    }
    QVBoxLayout* column = makeColumn(this, spacing::medium);
    column->addLayout(plots, 1);
    column->addWidget(interval_);
}

void RegressionView::showRows(const TrainedModel& model, const Evaluation& evaluation) {
    const ScoredRows& scored = evaluation.scored;
    const int shown = std::min(scored.size(), mostDots);
    Series fit{.name = shown < scored.size() ? tr("A sample of %1 rows").arg(formatCount(shown)) : tr("Rows"),
               .stroke = Stroke::Dots,
               .opacity = shown > 300 ? 0.35 : 0.7};
    Series misses = fit;
    for (int dot = 0; dot < shown; ++dot) {
        const auto row = static_cast<int>(static_cast<std::int64_t>(dot) * scored.size() / shown);
        fit.points.emplace_back(scored.actual[row], scored.predicted(row, 0));
        misses.points.emplace_back(scored.predicted(row, 0), scored.actual[row] - scored.predicted(row, 0));
    }
    const auto [low, high] = std::ranges::minmax(fit.points, {}, &QPointF::x);
    const Series perfect{tr("Perfect"), {{low.x(), low.x()}, {high.x(), high.x()}}, Stroke::Dashes, neutralColour};
    fit_->setCaption(tr("The closer to the line, the better."));
    fit_->setPlot({{tr("Actual")}, {tr("Predicted")}, {fit, perfect}});

    Plot residuals{{tr("Predicted")}, {tr("Actual minus predicted")}, {misses}, {{tr("Perfect"), 0}}};
    const QString level = formatPercent(defaultIntervalLevel, 0);
    if (const auto interval = conformalInterval(model.outOfFold()); interval && evaluation.coverage) {
        for (const double edge : {interval->below, interval->above}) {
            residuals.levels.push_back({tr("%1 interval").arg(level), edge, 1});
        }
        interval_->showMessage(Tone::Note, tr("The %1 prediction interval runs from %2 to %3 around a prediction. It "
                                              "was set on validation rows, and holds %4 of these rows.")
                                               .arg(level, formatNumber(interval->below), formatNumber(interval->above),
                                                    formatPercent(*evaluation.coverage)));
    } else {
        interval_->showMessage(Tone::Note, tr("There are too few rows for a %1 prediction interval.").arg(level));
    }
    residuals_->setCaption(tr("What the model missed by. A pattern here is something that it has not learned."));
    residuals_->setPlot(residuals);
}

} // namespace tabscope::ui
