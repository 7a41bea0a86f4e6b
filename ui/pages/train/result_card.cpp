#include "ui/pages/train/result_card.h"

#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/document/run.h"

#include <QBoxLayout>
#include <QLabel>

namespace tabscope::ui {

namespace {

/// A metric's name, with the rows that it was measured on.
QString metricOnRows(const Run& run, const QString& metric) {
    if (!run.test) {
        return ResultCard::tr("%1, validation").arg(metric);
    }
    return (run.model.isCrossValidated() ? ResultCard::tr("%1, cross-validated") : ResultCard::tr("%1, test"))
        .arg(metric);
}

} // namespace

ResultCard::ResultCard() : verdict_(makeParagraph({}, TextStyle::Body)) {
    QHBoxLayout* row = makeRow(nullptr, spacing::page);
    for (std::size_t index = 0; index < headlineMetrics(0).size(); ++index) {
        headlines_.push_back({makeLabel({}, TextStyle::Title), makeLabel({}, TextStyle::Caption)});
        QVBoxLayout* column = makeColumn(nullptr, 0);
        column->addWidget(headlines_.back().value);
        column->addWidget(headlines_.back().name);
        column->addStretch();
        row->addLayout(column);
    }
    row->addWidget(verdict_, 1);
    body()->addLayout(row);
    explain({Term::RowSets, Term::Baseline});
}

void ResultCard::showRun(const Run& run) {
    const QString name = run.name;
    const QString time = formatDuration(run.seconds);
    const QString timed = (run.stopped ? tr("%1, stopped after %2") : tr("%1, trained in %2")).arg(name, time);
    setTitle(run.hasRecipe() && run.model.isNetwork() ? timed : name);
    const auto metrics = headlineMetrics(run.model.target().classCount());
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        const MetricInfo& info = metricInfo(metrics[index]);
        const auto value = findScore(run.test ? run.test->scores : run.validation, metrics[index]);
        headlines_[index].value->setText(formatScore(metrics[index], value));
        headlines_[index].name->setText(metricOnRows(run, translated(info.label)));
        headlines_[index].name->setToolTip(plainToolTip(translated(info.help)));
    }
    verdict_->setText(run.test
                          ? translated(run.test->verdict.sentence)
                          : tr("There are no test rows. The validation rows decided when training stopped, so these "
                               "scores are a little optimistic."));
}

} // namespace tabscope::ui
