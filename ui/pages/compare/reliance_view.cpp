#include "ui/pages/compare/reliance_view.h"

#include "engine/explain/drift/reliance.h"
#include "engine/plots/monitor/monitor_plots.h"
#include "engine/workflows/explain/explain.h"
#include "ui/charts/bar_figure.h"
#include "ui/document/job_runner.h"
#include "ui/pages/compare/compared_runs.h"

namespace tabscope::ui {

RelianceView::RelianceView() : figure_(new BarFigure) {
    setContent(figure_);
}

void RelianceView::setRuns(const ComparedRuns& compared) {
    constexpr std::size_t mostRuns = 4; // More bars would not fit on one line.
    if (compared.runs.empty() || compared.runs.size() > mostRuns) {
        decline(tr("Tick one to four runs"), tr("Their columns are then shown side by side."));
        return;
    }
    const auto measure = [compared](Job& job) {
        std::vector<plots::NamedReliance> models;
        for (std::size_t index = 0; index < compared.runs.size(); ++index) {
            const Run& run = *compared.runs[index];
            models.push_back({run.name.toStdString(), compared.colours[index], run.model.preprocessor().names(),
                              measureReliance(subjectOf(run.model), job)});
        }
        return plots::comparedRelianceBars(models);
    };
    plan(tr("Measuring importance"), [this, measure](JobRunner& job) {
        job.start(measure, [this](const plots::Bars& bars) {
            figure_->setBars(bars);
            showContent();
        });
    });
}

} // namespace tabscope::ui
