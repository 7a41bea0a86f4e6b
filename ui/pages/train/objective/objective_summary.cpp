#include "ui/pages/train/objective/objective_summary.h"

#include "engine/workflows/evaluate/objective_text.h"
#include "engine/workflows/train/other_targets.h"
#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/elided_label.h"
#include "ui/document/training_queue.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>

namespace tabscope::ui {

ObjectiveSummary::ObjectiveSummary(TrainingQueue& queue)
    : queue_(queue), sentences_(makeParagraph({}, TextStyle::Caption)) {
    makeColumn(this, spacing::small)->addWidget(sentences_);
    hide();
}

void ObjectiveSummary::showRun(const RunPtr& run) {
    if (run == run_) {
        return;
    }
    run_ = run;
    QStringList sentences;
    for (const Message& sentence : describeObjective(run->model)) {
        sentences << translated(sentence);
    }
    sentences_->setText(sentences.join(' '));
    sentences_->setVisible(!sentences.isEmpty());

    // One of its buttons may be the cause of this call.
    if (targets_ != nullptr) {
        targets_->hide();
        targets_->deleteLater();
    }
    targets_ = new QWidget;
    auto* grid = new QGridLayout(targets_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(spacing::large);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(2, 1);
    for (const TrainResult& result : resultsOfOtherTargets(*run)) {
        addTarget(result, *grid);
    }
    layout()->addWidget(targets_);
    targets_->setVisible(grid->count() > 0);
    setVisible(!sentences.isEmpty() || grid->count() > 0);
}

void ObjectiveSummary::addTarget(const TrainResult& result, QGridLayout& grid) {
    const QString name = toQString(result.model.target().name);
    const Metric metric = headlineMetrics(result.model.target().classCount()).front();
    const std::optional<double> score = findScore(result.test ? result.test->scores : result.validation, metric);
    const QString verdict = result.test ? translated(result.test->verdict.sentence) : tr("On the validation rows");
    QPushButton* open = makeButton(tr("Open"), ButtonStyle::Quiet);
    open->setAccessibleName(tr("Open the model of %1").arg(name));
    open->setToolTip(plainToolTip(tr("Lists this target's model as a run of its own, to evaluate, explain or save.")));
    connect(open, &QPushButton::clicked, this, [this, result, name] {
        Run own{result};
        own.table = run_->table;
        own.testTable = run_->testTable;
        queue_.addFinished(std::move(own), name);
    });
    const int row = grid.rowCount();
    auto* label = new ElidedLabel(name, TextStyle::Strong);
    label->setMaximumWidth(180);
    grid.addWidget(label, row, 0);
    grid.addWidget(makeLabel(tr("%1 %2").arg(translated(metricInfo(metric).label), formatScore(metric, score))), row,
                   1);
    grid.addWidget(makeParagraph(verdict, TextStyle::Caption), row, 2);
    grid.addWidget(open, row, 3);
}

} // namespace tabscope::ui
