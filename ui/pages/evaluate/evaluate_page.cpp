#include "ui/pages/evaluate/evaluate_page.h"

#include "engine/table/row_names.h"
#include "engine/workflows/evaluate/test_file.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/checks/check_list.h"
#include "ui/controls/controls.h"
#include "ui/controls/segmented_control.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/rows_to_explain.h"
#include "ui/document/run.h"
#include "ui/pages/evaluate/classifier_view.h"
#include "ui/pages/evaluate/decide/slice_panel.h"
#include "ui/pages/evaluate/decide/worth_panel.h"
#include "ui/pages/evaluate/regression_view.h"
#include "ui/pages/evaluate/score_tiles.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QScrollArea>

namespace tabscope::ui {

namespace {

/// Only a model with two classes has the last.
enum EvaluateView { ScoresView, SlicesView, WorthView };

Tone toneOf(Verdict::Outcome outcome) {
    if (outcome == Verdict::Outcome::ModelWins) {
        return Tone::Good;
    }
    return outcome == Verdict::Outcome::BaselineWins ? Tone::Warning : Tone::Note;
}

ScoredFile testedFile(const Run& run, const QString& path, const Undone& undone) {
    ReadSettings reading = testFileSettings(run.recipe.table.settings);
    reading.undone.insert(undone.begin(), undone.end());
    return {.source = TableSource::file(toPath(path)), .reading = reading, .undone = undone};
}

/// The result's checks and warnings include those from reading the file.
std::pair<Evaluation, Table> evaluateFile(const Run& run, const QString& path, const Undone& undone, Job& job) {
    const ScoredFile file = testedFile(run, path, undone);
    const LoadedTable loaded = readTable(file.source, file.reading, job);
    Evaluation evaluation = evaluate(run.model, loaded.table, {.undone = undone}, job);
    std::ranges::copy(loaded.report.checks, std::back_inserter(evaluation.checks));
    std::ranges::copy(loaded.report.warnings, std::back_inserter(evaluation.warnings));
    return {std::move(evaluation), loaded.table};
}

} // namespace

EvaluatePage::EvaluatePage(Document& document)
    : Page(tr("Evaluate")),
      document_(document),
      testing_(new JobRunner(this)),
      rescoring_(new JobRunner(this)),
      back_(makeButton(tr("Back to the test rows"), ButtonStyle::Quiet)),
      testButton_(makeButton(tr("Test on a file…"), ButtonStyle::Normal, "open")),
      view_(new SegmentedControl({}, tr("View"))),
      scores_(new QWidget),
      verdict_(new Banner),
      testChecks_(new CheckList(CheckList::Mode::Record)),
      fileChecks_(new CheckList),
      tiles_(new ScoreTiles),
      classifier_(new ClassifierView),
      regression_(new RegressionView),
      slices_(new SlicePanel),
      worth_(new WorthPanel) {
    addHeaderWidget(back_);
    addHeaderWidget(view_);
    addHeaderWidget(testButton_);
    state().setContent(makeScrollArea(makeContent()));

    connect(testButton_, &QPushButton::clicked, this, &EvaluatePage::askForFile);
    connect(back_, &QPushButton::clicked, this, [this] {
        fileTest_ = {};
        banner().hide();
        invalidate();
    });
    connect(fileChecks_, &CheckList::undoneChanged, this, [this](const std::string& key, bool isUndone) {
        Undone undone = fileTest_.undone;
        setUndone(undone, key, isUndone);
        testOn(fileTest_.path, undone);
    });
    connect(classifier_, &ClassifierView::rowsChosen, this, &EvaluatePage::explainRows);
    connect(classifier_, &ClassifierView::thresholdChosen, this, &EvaluatePage::moveThreshold);
    connect(view_, &SegmentedControl::chosen, this, &EvaluatePage::invalidate);
    connect(slices_, &SlicePanel::rowsChosen, this, &EvaluatePage::explainRows);
    connect(worth_, &WorthPanel::stakesChosen, this, &EvaluatePage::setStakes);
    connect(worth_, &WorthPanel::listWanted, this, [this] { emit pageRequested(PageId::Predict); });
    connect(testing_, &JobRunner::busyChanged, this, &EvaluatePage::invalidate);
    connect(testing_, &JobRunner::progressed, &state(), &StateView::setProgress);
    for (const JobRunner* job : {testing_, rescoring_}) {
        connect(job, &JobRunner::failed, this, [this](const QString& text) { banner().showMessage(Tone::Bad, text); });
    }
    connect(&document_, &Document::currentRunChanged, this, [this] {
        if (const RunPtr run = document_.currentRun(); !run || run->id != fileTest_.run) {
            fileTest_ = {};
            testing_->cancel();
            banner().hide();
        }
        invalidate();
    });
}

void EvaluatePage::testOn(const QString& path, const Undone& undone) {
    const RunPtr run = document_.currentRun();
    banner().hide();
    testing_->start([run, path, undone](Job& job) { return evaluateFile(*run, path, undone, job); },
                    [this, run, path, undone](std::pair<Evaluation, Table> tested) {
                        if (path != fileTest_.path) {
                            fileChecks_->clear();
                        }
                        fileTest_ = {run->id, path, undone, std::make_shared<Evaluation>(std::move(tested.first)),
                                     tested.second};
                        invalidate();
                    });
}

void EvaluatePage::refresh() {
    const RunPtr run = document_.currentRun();
    testButton_->setVisible(run && (run->test || fileTest_.evaluation));
    view_->setVisible(run && (run->test || fileTest_.evaluation));
    back_->setVisible(run && run->test && fileTest_.evaluation);
    setSubtitle(run ? run->name : QString());
    if (!run) {
        state().showEmpty("evaluate", tr("No model to evaluate yet"),
                          tr("After training, the model is scored here on rows that it has never seen, beside its "
                             "baselines."),
                          goTo(tr("Go to Train"), PageId::Train));
    } else if (testing_->isBusy()) {
        state().showBusy(tr("Scoring the file"), [this] { testing_->cancel(); });
    } else if (fileTest_.evaluation) {
        setSubtitle(
            tr("%1, tested on %2 of %3")
                .arg(run->name, formatRows(fileTest_.evaluation->scored.size()), QFileInfo(fileTest_.path).fileName()));
        showEvaluation(*run, fileTest_.evaluation);
    } else if (run->test) {
        const QString how = run->model.isCrossValidated() ? tr("%1, cross-validated on all %2")
                                                          : tr("%1, tested on %2 not used in training");
        setSubtitle(how.arg(run->name, formatRows(run->test->scored.size())));
        showEvaluation(*run, {run, &*run->test});
    } else {
        state().showEmpty(
            "evaluate", tr("This model has no test rows"),
            tr("Score it on a file that has its columns and the target, %1.").arg(toQString(run->model.target().name)),
            {tr("Test on a file…"), [this] { askForFile(); }});
    }
}

QWidget* EvaluatePage::makeContent() {
    verdict_->setDismissible(false);
    QVBoxLayout* column = makeColumn(scores_, spacing::medium);
    column->addWidget(verdict_);
    column->addWidget(testChecks_);
    column->addWidget(fileChecks_);
    column->addWidget(tiles_);
    column->addWidget(classifier_, 1);
    column->addWidget(regression_, 1);
    auto* content = new QWidget;
    QVBoxLayout* views = makeColumn(content, 0);
    for (QWidget* view : std::initializer_list<QWidget*>{scores_, slices_, worth_}) {
        views->addWidget(view, 1);
    }
    return content;
}

void EvaluatePage::showEvaluation(const Run& run, const std::shared_ptr<const Evaluation>& evaluation) {
    QStringList views{tr("Scores"), tr("Where it fails")};
    if (run.model.target().objective->hasThreshold()) {
        views << tr("Whom to act on");
    }
    const int view = view_->current() < views.size() ? std::max(view_->current(), 0) : 0;
    view_->setChoices(views);
    view_->setCurrent(view);
    scores_->setVisible(view == ScoresView);
    slices_->setVisible(view == SlicesView);
    worth_->setVisible(view == WorthView);

    const std::shared_ptr<const ScoredRows> scored(evaluation, &evaluation->scored);
    if (view == SlicesView) {
        const Table table = fileTest_.evaluation ? fileTest_.table : run.testTable.value_or(run.table);
        slices_->showRows(
            {run.model, table, scored, fileTest_.evaluation ? fileTest_.undone : run.recipe.settings.undone});
    } else if (view == WorthView) {
        worth_->showRows(run.model, scored);
    } else {
        showScores(run, evaluation);
    }
    state().showContent();
}

void EvaluatePage::showScores(const Run& run, const std::shared_ptr<const Evaluation>& evaluation) {
    const Task task = run.model.target().task();
    verdict_->showMessage(toneOf(evaluation->verdict.outcome), translated(evaluation->verdict.sentence));
    showChecks(*evaluation);
    tiles_->showScores(*evaluation, task);
    classifier_->setVisible(task == Task::Classification);
    regression_->setVisible(task == Task::Regression);
    if (task == Task::Classification) {
        classifier_->showRows(run.model, {evaluation, &evaluation->scored}, canExplainRows(run));
    } else {
        regression_->linkRows(rowLinks(run));
        regression_->showRows(run.model, *evaluation);
    }
}

void EvaluatePage::showChecks(const Evaluation& evaluation) {
    const Findings findings{
        .checks = evaluation.checks, .undoneKeys = fileTest_.undone, .warnings = evaluation.warnings};
    testChecks_->setFindings(fileTest_.evaluation ? Findings() : findings);
    fileChecks_->setFindings(fileTest_.evaluation ? findings : Findings());
}

bool EvaluatePage::canExplainRows(const Run& run) const {
    return fileTest_.evaluation || run.testTable || run.table.columnCount() > 0;
}

RowLinks EvaluatePage::rowLinks(const Run& run) {
    const RowNames names = fileTest_.evaluation ? RowNames() : RowNames(run.testTable.value_or(run.table));
    RowLinks links{[names](int row) { return translated(names.of(row)); }};
    if (canExplainRows(run)) {
        links.open = [this](int row) { explainRows({row}, {}); };
    }
    return links;
}

void EvaluatePage::explainRows(const Rows& rows, const QString& name) {
    RowsToExplain wanted{rows, name};
    if (fileTest_.evaluation) {
        wanted.file = testedFile(*document_.currentRun(), fileTest_.path, fileTest_.undone);
    }
    emit document_.explanationWanted(wanted);
}

void EvaluatePage::askForFile() {
    if (const QString path = askFileToOpen(this, tr("Open a Test File"), tableFileFilter()); !path.isEmpty()) {
        testOn(path);
    }
}

void EvaluatePage::moveThreshold(double threshold) {
    rescore([threshold](Run& run) { static_cast<TrainResult&>(run) = withThreshold(run, threshold); });
}

void EvaluatePage::setStakes(const Stakes& stakes) {
    banner().hide();
    rescore([stakes](Run& run) {
        static_cast<TrainResult&>(run) = withStakes(run, stakes);
        run.recipe.settings.stakes = stakes;
    });
}

void EvaluatePage::rescore(const std::function<void(Run&)>& change) {
    rescoring_->start(
        [original = document_.currentRun(), onFile = fileTest_, change](Job&) mutable {
            Run run = *original;
            change(run);
            if (onFile.evaluation) {
                const auto moved = std::make_shared<Evaluation>(*onFile.evaluation);
                scoreAtThreshold(*moved, run.model);
                onFile.evaluation = moved;
            }
            return std::pair(std::move(run), onFile);
        },
        [this](std::pair<Run, FileTest> moved) {
            if (moved.second.run == fileTest_.run) {
                fileTest_ = moved.second;
            }
            document_.updateRun(std::move(moved.first));
        });
}

} // namespace tabscope::ui
