#include "ui/pages/compare/compare_page.h"

#include "engine/plots/training_plots.h"
#include "ui/charts/plot_figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/controls/progress_card.h"
#include "ui/controls/segmented_control.h"
#include "ui/controls/tables/source_choice.h"
#include "ui/document/job_runner.h"
#include "ui/document/training_queue.h"
#include "ui/pages/compare/changes_view.h"
#include "ui/pages/compare/compared_runs.h"
#include "ui/pages/compare/comparison_table.h"
#include "ui/pages/compare/reliance_view.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace tabscope::ui {

ComparePage::ComparePage(Document& document, TrainingQueue& queue)
    : Page(tr("Compare")),
      document_(document),
      queue_(queue),
      judging_(new JobRunner(this)),
      repeat_(makeButton(tr("Repeat on a newer file…"), ButtonStyle::Normal, "open")),
      progress_(new ProgressCard(queue)),
      verdict_(new Banner),
      choice_(new QListWidget),
      table_(new ComparisonTable),
      viewChoice_(new SegmentedControl({tr("Importance"), tr("Changed decisions"), tr("Curves")}, tr("View"))),
      views_(new QStackedWidget),
      reliance_(new RelianceView),
      curves_(new PlotFigure),
      changes_(new ChangesView) {
    addHeaderWidget(repeat_);
    state().setContent(makeContent());

    connect(&document_, &Document::runsChanged, this, &ComparePage::invalidate);
    connect(&document_, &Document::currentRunChanged, this, &ComparePage::invalidate);
    connect(choice_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const int id = document_.runs()[choice_->row(item)]->id;
        if (item->checkState() == Qt::Checked) {
            leftOut_.erase(id);
        } else {
            leftOut_.insert(id);
        }
        compare();
    });
    connect(viewChoice_, &SegmentedControl::chosen, views_, &QStackedWidget::setCurrentIndex);
    connect(judging_, &JobRunner::failed, this,
            [this](const QString& text) { verdict_->showMessage(Tone::Warning, text); });
    connect(changes_, &ChangesView::notice, this,
            [this](Tone tone, const QString& text) { banner().showMessage(tone, text); });
    connect(repeat_, &QPushButton::clicked, this, &ComparePage::repeat);
    connect(&queue_, &TrainingQueue::repeated, this, &ComparePage::showRepeat);
    connect(&queue_, &TrainingQueue::changed, this,
            [this] { progress_->setVisible(queue_.isBusyWith(Activity::Training)); });
    connect(&queue_.job(), &JobRunner::failed, this, [this](const QString& text) {
        if (isVisible()) {
            banner().showMessage(Tone::Bad, text);
        }
    });
}

QWidget* ComparePage::makeContent() {
    constexpr int choiceHeight = 96;
    choice_->setAccessibleName(tr("Runs to compare"));
    choice_->setSelectionMode(QAbstractItemView::NoSelection);
    choice_->setMaximumHeight(choiceHeight);
    choice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* choiceCard = new Card(tr("Runs to compare"));
    choiceCard->makeCompact();
    choiceCard->body()->addWidget(choice_);
    QVBoxLayout* left = makeColumn(nullptr, spacing::medium);
    left->addWidget(table_, 1);
    left->addWidget(choiceCard);

    curves_->explain({Term::Loss, Term::Member, Term::Epoch});
    views_->addWidget(reliance_);
    views_->addWidget(changes_);
    views_->addWidget(curves_);
    QVBoxLayout* right = makeColumn(nullptr, spacing::small);
    right->addWidget(viewChoice_, 0, Qt::AlignLeft);
    right->addWidget(views_, 1);

    QHBoxLayout* sides = makeRow(nullptr, spacing::medium);
    sides->addLayout(left, 1);
    sides->addLayout(right, 1);
    verdict_->setDismissible(false);
    progress_->hide();
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::medium);
    column->addWidget(progress_);
    column->addWidget(verdict_);
    column->addLayout(sides, 1);
    return content;
}

void ComparePage::showView(QWidget* view) {
    views_->setCurrentWidget(view);
    viewChoice_->setCurrent(views_->currentIndex());
}

void ComparePage::refresh() {
    choice_->clear();
    for (const RunPtr& run : document_.runs()) {
        auto* item = new QListWidgetItem(run->name);
        item->setCheckState(leftOut_.contains(run->id) ? Qt::Unchecked : Qt::Checked);
        choice_->addItem(item);
    }
    const RunPtr current = document_.currentRun();
    repeat_->setVisible(current && current->hasRecipe());
    if (current) {
        repeat_->setToolTip(plainToolTip(
            tr("Trains “%1” again on a newer file, with the same settings, and compares the two.").arg(current->name)));
    }
    progress_->setVisible(queue_.isBusyWith(Activity::Training));
    compare();
    if (document_.runs().empty()) {
        state().showEmpty("runs", tr("No runs to compare yet"),
                          tr("Train a few models, then compare their scores, curves and settings here."),
                          goTo(tr("Go to Train"), PageId::Train));
    } else {
        state().showContent();
    }
}

ComparedRuns ComparePage::tickedRuns() const {
    ComparedRuns compared;
    for (int index = 0; const RunPtr& run : document_.runs()) {
        if (!leftOut_.contains(run->id)) {
            compared.runs.push_back(run);
            compared.colours.push_back(index);
        }
        ++index;
    }
    return compared;
}

void ComparePage::compare() {
    const ComparedRuns compared = tickedRuns();
    std::vector<plots::NamedCurves> curves;
    for (std::size_t index = 0; index < compared.runs.size(); ++index) {
        const Run& run = *compared.runs[index];
        curves.push_back({run.name.toStdString(), compared.colours[index], plots::curvesOf(run.model).members});
    }
    curves_->setPlot(plots::comparedLossPlot(curves));
    table_->showRuns(compared.runs);
    reliance_->setRuns(compared);
    changes_->setRuns(compared);
    judge(compared);
}

void ComparePage::judge(const ComparedRuns& compared) {
    judging_->cancel();
    if (compared.runs.size() < 2) {
        verdict_->showMessage(Tone::Note, tr("With two runs or more, this page says which is better."));
        return;
    }
    const auto cancel = [this] {
        judging_->cancel();
        verdict_->showMessage(Tone::Note, tr("The comparison was cancelled."),
                              {tr("Start again"), [this] { judge(tickedRuns()); }});
    };
    verdict_->showMessage(Tone::Note, tr("Scoring the runs on the same rows…"), {tr("Cancel"), cancel});
    judging_->start([compared](Job& job) { return compared.compare(job); },
                    [this](const ModelComparison& comparison) { showVerdict(comparison); });
}

void ComparePage::showVerdict(const ModelComparison& comparison) {
    constexpr std::size_t mostSentences = 3;
    // The closest rivals decide whether there is a winner.
    std::vector<Matchup> closest = comparison.matchups;
    std::ranges::stable_sort(closest, {}, [](const Matchup& matchup) { return matchup.verdict.gain; });
    closest.resize(std::min(closest.size(), mostSentences));
    QStringList lines;
    for (const Matchup& matchup : closest) {
        lines << translated(matchup.verdict.sentence);
    }
    lines << translated(comparison.aboutRows);
    lines.removeDuplicates();
    const auto isJudged = [](const Matchup& matchup) {
        return matchup.verdict.outcome != Verdict::Outcome::TooFewRows;
    };
    if (std::ranges::none_of(closest, isJudged)) {
        verdict_->showMessage(Tone::Warning, lines.join('\n'));
        return;
    }
    verdict_->showMessage(comparison.hasWinner() ? Tone::Good : Tone::Note, lines.join('\n'));
    table_->showSharedScores(comparison.scores);
}

void ComparePage::repeat() {
    const RunPtr run = document_.currentRun();
    if (const auto newer = askForTable(this, tr("Repeat “%1” on a newer file").arg(run->name))) {
        banner().hide();
        queue_.repeat(run, *newer);
    }
}

void ComparePage::showRepeat(int earlierRun, int newRun, const QString& notes) {
    leftOut_.clear();
    for (const RunPtr& run : document_.runs()) {
        if (run->id != earlierRun && run->id != newRun) {
            leftOut_.insert(run->id);
        }
    }
    if (!notes.isEmpty()) {
        banner().showMessage(Tone::Note, notes);
    }
    invalidate();
    showView(changes_);
}

} // namespace tabscope::ui
