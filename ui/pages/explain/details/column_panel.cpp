#include "ui/pages/explain/details/column_panel.h"

#include "engine/workflows/explain/explain_parts.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"
#include "ui/pages/explain/details/column_plots.h"
#include "ui/pages/explain/wording.h"

#include <QBoxLayout>

namespace tabscope::ui {

ColumnPanel::ColumnPanel()
    : job_(new JobRunner(this)),
      attention_(new PlotFigure(tr("Against the value"))),
      dependence_(new PlotFigure(tr("Partial dependence"))) {
    dependence_->explain({Term::Dependence});
    QHBoxLayout* row = makeRow(this, spacing::small);
    for (PlotFigure* figure : {attention_, dependence_}) {
        figure->makeCompact();
        row->addWidget(figure, 1);
    }
}

void ColumnPanel::showColumn(const std::shared_ptr<const Exploration>& exploration, int column) {
    job_->start([exploration, column](Job& job) { return explainColumn(*exploration, column, job); },
                [this, exploration](const ColumnExplanation& explanation) { draw(*exploration, explanation); });
}

void ColumnPanel::draw(const Exploration& exploration, const ColumnExplanation& explanation) {
    const Wording words(exploration.data());
    // Long names would push the rest of a title out of sight.
    const auto shortened = [this](const QString& text) {
        return fontMetrics().elidedText(text, Qt::ElideMiddle, width() / 6);
    };
    const QString name = shortened(words.column(explanation.column));
    attention_->explain({exploration.data().subject.hasAttention() ? Term::Mask : Term::ColumnEffect});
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
    dependence_->setTitle(tr("%1 as %2 varies").arg(shortened(output), name));
    dependence_->setPlot(plot);
}

} // namespace tabscope::ui
