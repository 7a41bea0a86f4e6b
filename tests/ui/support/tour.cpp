#include "tests/ui/support/tour.h"

#include "engine/workflows/tune/tune.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/common/text.h"
#include "ui/controls/segmented_control.h"
#include "ui/controls/tables/database_dialog.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/data/steps/step_dialog.h"
#include "ui/pages/data/steps/step_editor.h"
#include "ui/pages/evaluate/evaluate_page.h"
#include "ui/pages/explain/changes/change_dialog.h"
#include "ui/pages/explain/details/row_panel.h"
#include "ui/pages/explain/explain_page.h"
#include "ui/pages/explain/masks/mask_figure.h"
#include "ui/pages/explain/masks/row_controls.h"
#include "ui/pages/predict/predict_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QPushButton>
#include <QTest>

namespace tabscope::test {

using namespace ui;

namespace {

using Visit = std::function<void(const QString&, QWidget&)>;

void setFolds(const MainWindow& window, bool open) {
    for (QPushButton* button : window.findChildren<QPushButton*>()) {
        if (button->property("look") == "fold") {
            button->setChecked(open);
        }
    }
}

/// Visits the views after the first in a page's switch.
void tourViews(MainWindow& window, const QWidget& page, const QString& prefix, const Visit& visit) {
    const QList<QPushButton*> views = page.findChild<SegmentedControl*>()->findChildren<QPushButton*>();
    for (int view = 1; view < views.size(); ++view) {
        views[view]->click();
        waitUntilIdle(window);
        visit(prefix + "-view" + QString::number(view), window);
    }
    views.front()->click();
}

void visitAndClose(MainWindow& window, QDialog& dialog, const QString& name, const Visit& visit) {
    dialog.activateWindow();
    waitUntilIdle(window);
    visit(name, dialog);
    dialog.reject();
    window.activateWindow();
    waitUntilIdle(window);
}

/// Those that need no second file.
void tourDataDialogs(MainWindow& window, const Visit& visit) {
    const PreparationSteps steps{FilterStep(), DeriveStep(), RecodeStep{RecodeStep::Kind::Merge}};
    for (const PreparationStep& step : steps) {
        window.findChild<StepEditor*>()->add(step);
        visitAndClose(window, find<QDialog>(window, StepDialog::titleOf(step)),
                      "data-step" + QString::number(step.index()), visit);
    }
    DatabaseDialog database(&window, {});
    database.open();
    visitAndClose(window, database, "database", visit);
}

void tourExplain(MainWindow& window, const QString& prefix, const Visit& visit) {
    const auto see = [&](const QString& name) {
        waitUntilIdle(window);
        visit(prefix + name, window);
    };
    const auto& page = *window.findChild<ExplainPage*>();
    see("-drivers");
    const QList<QPushButton*> views = page.findChild<SegmentedControl*>()->findChildren<QPushButton*>();
    views[1]->click();
    see("-rows");
    views[2]->click();
    see("");
    Heatmap& heatmap = page.findChild<MaskFigure*>()->heatmap();
    QTest::keyClick(&heatmap, Qt::Key_Down);
    see("-row");
    click(window, RowPanel::tr("What would change it?"));
    visitAndClose(window, *page.findChild<ChangeDialog*>(), prefix + "-change", visit);
    emit heatmap.columnChosen(0);
    see("-column");

    const auto buttons = page.findChild<RowControls*>()->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly);
    for (const auto& [button, name] : {std::pair{buttons.front(), "-filter"}, {buttons.back(), "-sort"}}) {
        button->click();
        visit(prefix + name, *QApplication::activePopupWidget());
        QApplication::activePopupWidget()->close();
        // With no window manager, nothing else gives the focus back.
        window.activateWindow();
    }
    for (int view = 3; view < views.size(); ++view) {
        views[view]->click();
        see("-view" + QString::number(view));
    }
}

} // namespace

void fillEveryPage(MainWindow& window, const QString& path, const QString& target) {
    Document& document = window.document();
    document.open(TableSource::file(toPath(path)), {}, target.toStdString());
    QTRY_VERIFY_WITH_TIMEOUT(document.hasTable(), 60'000);
    auto& queue = *window.findChild<TrainingQueue*>();
    const TrainSettings brief{
        .target = target.toStdString(), .preset = "fast", .changes = {{"members", 2.0}, {"epochs", 20.0}}};
    queue.train(withModel(brief, "tabnet"));
    TrainSettings forest = withModel(brief, "node");
    forest.changes = forest.changes.with({{"layers", 2.0}, {"trees", 16.0}, {"depth", 4.0}});
    queue.train(forest);
    waitForRuns(window, 2);

    document.setSettings(withModel(brief, "tabnet"));
    queue.tune(3600);
    QTRY_VERIFY_WITH_TIMEOUT(document.tuning().trials.size() > 2, 120'000);
    queue.job().stop();
    waitUntilIdle(window);
}

void tour(MainWindow& window, const QString& tableToScore, const Visit& visit) {
    const auto see = [&](PageId page, const QString& name) {
        window.showPage(page);
        waitUntilIdle(window);
        visit(name, window);
    };
    see(PageId::Start, "start");
    for (const bool open : {true, false}) {
        setFolds(window, open);
        see(PageId::Data, open ? "data-unfolded" : "data");
        see(PageId::Train, open ? "train-unfolded" : "train");
    }
    window.showPage(PageId::Data);
    tourDataDialogs(window, visit);
    see(PageId::Evaluate, "evaluate");
    tourViews(window, *window.findChild<EvaluatePage*>(), "evaluate", visit);
    window.showPage(PageId::Explain);
    for (const RunPtr& run : window.document().runs()) {
        window.document().setCurrentRun(run->id);
        tourExplain(window, "explain-" + toQString(run->model.kind().key), visit);
    }
    window.showPage(PageId::Predict);
    dropFile(window, tableToScore);
    see(PageId::Predict, "predict");
    tourViews(window, *window.findChild<PredictPage*>(), "predict", visit);
    see(PageId::Compare, "compare");
    tourViews(window, *window.findChild<ComparePage*>(), "compare", visit);
    see(PageId::Tune, "tune");
}

} // namespace tabscope::test
