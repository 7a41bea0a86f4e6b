#include "ui/pages/train/run_list.h"

#include "ui/common/scores.h"
#include "ui/common/text.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/document/document.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QTableView>
#include <QToolButton>

namespace tabscope::ui {

namespace {

QString testScores(const Run& run) {
    QStringList scores;
    for (const Metric metric : headlineMetrics(run.model.target().classCount())) {
        if (const auto value = run.test ? findScore(run.test->scores, metric) : std::nullopt) {
            scores << RunList::tr("%1 %2").arg(translated(metricInfo(metric).label), formatScore(metric, value));
        }
    }
    return scores.join("  ·  ");
}

/// The preset, or what a run has in place of its network.
Message presetOrModel(const TrainedModel& model) {
    return model.isNetwork() ? model.kind().preset(model.parts().preset).name : model.name();
}

} // namespace

RunList::RunList(Document& document, RecipeToCommand toCommand)
    : Card(tr("Runs")),
      document_(document),
      toCommand_(toCommand),
      rows_(new QStandardItemModel(this)),
      view_(makeTableView(tr("Runs"))) {
    rows_->setHorizontalHeaderLabels({tr("Name"), tr("Target"), tr("Preset"), tr("Time"), tr("Scores")});
    view_->setModel(rows_);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked);
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    body()->addWidget(view_);
    body()->setSpacing(0);
    addActions();

    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (!filling_ && index.isValid()) {
            document_.setCurrentRun(document_.runs()[index.row()]->id);
        }
    });
    connect(rows_, &QStandardItemModel::itemChanged, this, [this](QStandardItem* item) { rename(item->row()); });
    connect(&document_, &Document::runsChanged, this, &RunList::showRuns);
    connect(&document_, &Document::currentRunChanged, this, &RunList::showCurrent);
    showRuns();
}

void RunList::addActions() {
    reuse_ = view_->addAction(tr("Start from These Settings"), this,
                              [this] { document_.setSettings(document_.currentRun()->recipe.settings); });
    copy_ = view_->addAction(tr("Copy as Command"), QKeySequence::Copy, this, &RunList::copyCommand);
    view_->addAction(tr("Rename"), Qt::Key_F2, this, [this] { view_->edit(view_->currentIndex().siblingAtColumn(0)); });
    view_->addAction(tr("Delete…"), QKeySequence::Delete, this, &RunList::remove);
    for (QAction* action : view_->actions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolButton* button = makeIconButton("more", tr("Actions for the selected run"));
    button->addActions(view_->actions());
    button->setPopupMode(QToolButton::InstantPopup);
    addHeaderWidget(button);
}

void RunList::showRuns() {
    const QScopedValueRollback filling(filling_, true);
    rows_->setRowCount(static_cast<int>(document_.runs().size()));
    for (int row = 0; row < rows_->rowCount(); ++row) {
        const Run& run = *document_.runs()[row];
        const QStringList cells{run.name, toQString(run.model.target().name), translated(presetOrModel(run.model)),
                                run.hasRecipe() ? formatDuration(run.seconds) : QString(), testScores(run)};
        for (int column = 0; column < cells.size(); ++column) {
            const QModelIndex index = rows_->index(row, column);
            rows_->setData(index, cells[column]);
            rows_->itemFromIndex(index)->setEditable(column == 0);
        }
    }
    fitColumns(view_, 72, 180);
    constexpr int mostRowsInView = 3;
    view_->setFixedHeight(view_->horizontalHeader()->sizeHint().height() +
                          std::min(rows_->rowCount(), mostRowsInView) * view_->verticalHeader()->defaultSectionSize());

    showCurrent();
}

void RunList::showCurrent() {
    const QScopedValueRollback filling(filling_, true);
    const RunPtr run = document_.currentRun();
    const auto& runs = document_.runs();
    view_->setCurrentIndex(rows_->index(static_cast<int>(std::ranges::find(runs, run) - runs.begin()), 0));
    for (QAction* action : view_->actions()) {
        action->setEnabled(run != nullptr);
    }
    reuse_->setEnabled(run && run->hasRecipe() && document_.table().find(run->recipe.settings.target));
    copy_->setEnabled(toCommand_ != nullptr && run && run->hasRecipe());
}

void RunList::rename(int row) {
    if (!filling_) {
        Run run = *document_.runs()[row];
        const QString name = rows_->item(row)->text().trimmed();
        run.name = name.isEmpty() ? run.name : name;
        document_.updateRun(std::move(run));
    }
}

void RunList::copyCommand() {
    const RunPtr run = document_.currentRun();
    Recipe recipe = run->recipe;
    recipe.exported = run->model.isNetwork() ? "" : run->model.key();
    if (recipe.pretrained == document_.startingEncoder().encoder) {
        recipe.pretrainedPath = document_.startingEncoder().path;
    }
    const ShellCommand command = toCommand_(recipe, run->table);
    QGuiApplication::clipboard()->setText(toQString(command.line));
    QStringList lines{tr("The command that trains “%1” again is on the clipboard.").arg(run->name)};
    for (const Message& note : command.notes) {
        lines << translated(note);
    }
    emit noted(lines.join('\n'));
}

void RunList::remove() {
    const RunPtr run = document_.currentRun();
    if (confirm(this, tr("Delete “%1”?").arg(run->name), tr("Its model and its scores will be lost."), tr("Delete"))) {
        document_.removeRun(run->id);
    }
}

} // namespace tabscope::ui
