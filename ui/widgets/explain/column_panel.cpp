#include "ui/widgets/explain/column_panel.h"

#include "engine/workflows/explain_parts.h"
#include "ui/common/theme.h"
#include "ui/document/job_runner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/explain/bar_figure.h"
#include "ui/widgets/explain/column_plots.h"
#include "ui/widgets/explain/wording.h"
#include "ui/widgets/plot_figure.h"

#include <QBoxLayout>

namespace tabscope {

ColumnPanel::ColumnPanel()
    : job_(new JobRunner(this)),
      attention_(new PlotFigure(tr("Against the value"))),
      dependence_(new PlotFigure(tr("Partial dependence"))) {
    dependence_->setToolTip(tr("Partial dependence: the mean prediction as this column takes other values and the rest "
                               "of each row stays. Thin lines are single rows."));
    QHBoxLayout* row = makeRow(this, spacing::small);
    for (PlotFigure* figure : {attention_, dependence_}) {
        makeCompact(*figure);
        row->addWidget(figure, 1);
    }
}

void ColumnPanel::showColumn(const std::shared_ptr<const Exploration>& exploration, int column) {
    job_->start([exploration, column](Job& job) { return explainColumn(*exploration, column, job); },
                [this, exploration](const ColumnExplanation& explanation) { draw(*exploration, explanation); });
}

void ColumnPanel::draw(const Exploration& exploration, const ColumnExplanation& explanation) {
    const Wording words(exploration.data());
    const QString name = words.column(explanation.column);
    attention_->setTitle(tr("%1 against %2").arg(words.maskName(), name));
    attention_->setPlot({.x = axisOf(explanation.attention, {}),
                         .y = {.low = 0},
                         .series = {{.name = words.maskName(),
                                     .points = scatterOf(explanation.attention),
                                     .stroke = Stroke::Dots,
                                     .opacity = 0.3}}});

    const QString output = words.outputName(explanation.explainedClass);
    Plot plot{.x = axisOf(explanation.dependence, {})};
    ColumnPlot single = explanation.dependence;
    for (int curve = 0; curve < explanation.curves.cols(); ++curve) {
        std::ranges::copy(explanation.curves.col(curve), single.y.begin());
        plot.series.push_back(
            {output, pointsOf(single), Stroke::ThinLine, neutralColour, 0.4, tr("Row curve %1").arg(curve + 1)});
    }
    plot.series.push_back({.name = output, .points = pointsOf(explanation.dependence), .detail = tr("Mean")});
    if (!plot.x.categories.isEmpty()) {
        plot.series.push_back({.points = pointsOf(explanation.dependence), .stroke = Stroke::Markers});
    }
    dependence_->setTitle(tr("%1 as %2 varies").arg(output, name));
    dependence_->setPlot(plot);
}

} // namespace tabscope
