#include "ui/pages/explain/details/column_panel.h"

#include "engine/plots/effect_plots.h"
#include "engine/workflows/explain/explain_parts.h"
#include "engine/workflows/explain/word_effects.h"
#include "ui/charts/plot_or_bars_figure.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/job_runner.h"

#include <QBoxLayout>

namespace tabscope::ui {

ColumnPanel::ColumnPanel()
    : job_(new JobRunner(this)), attention_(new PlotOrBarsFigure), dependence_(new PlotOrBarsFigure) {
    QHBoxLayout* row = makeRow(this, spacing::small);
    for (PlotOrBarsFigure* figure : {attention_, dependence_}) {
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(figure, 1);
    }
}

void ColumnPanel::showColumn(const std::shared_ptr<const Exploration>& exploration, int column) {
    if (exploration->data().table.column(column).type() == ColumnType::Text) {
        showWords(exploration, column);
        return;
    }
    job_->start([exploration, column](Job& job) { return explainColumn(*exploration, column, job); },
                [this, exploration](const ColumnExplanation& explanation) { draw(*exploration, explanation); });
}

void ColumnPanel::showWords(const std::shared_ptr<const Exploration>& exploration, int column) {
    job_->start(
        [exploration, column](Job& job) {
            const ExplainData& explained = exploration->data();
            return wordBars(explained, findWordEffects(explained, job, exploration->request.chosenClass, column));
        },
        [this](const std::array<plots::Bars, 2>& bars) {
            attention_->explain({});
            dependence_->explain({});
            attention_->setFigure(bars.front());
            dependence_->setFigure(bars.back());
        });
}

void ColumnPanel::draw(const Exploration& exploration, const ColumnExplanation& explanation) {
    const ExplainData& explained = exploration.data();
    const std::string& column = explained.table.column(explanation.column).name();
    const bool isAttention = explained.subject.hasAttention();
    attention_->explain({isAttention ? Term::Mask : Term::ColumnEffect});
    dependence_->explain({Term::Dependence});
    attention_->setFigure(plots::maskAgainstValue(column, explanation.attention, isAttention));
    dependence_->setFigure(plots::dependencePlot(column, explanation.dependence, explanation.curves,
                                                 explained.model.target(), explanation.explainedClass));
}

} // namespace tabscope::ui
