#include "engine/project/project.h"
#include "tests/support/toy_runs.h"
#include "tests/ui/support/gestures.h"
#include "ui/charts/figure.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/run.h"
#include "ui/document/saved_work.h"
#include "ui/pages/data/data_page.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

namespace {

/// A Data page with a table open.
struct OpenPage {
    explicit OpenPage(const TableSource& source, const std::string& target = "label") {
        page.resize(1100, 690);
        page.show();
        document.open(source, {}, target);
        find<QTableView>(page, "Rows");
    }

    QDialog& startStep(const QString& title) {
        find<QWidget>(page, "Prepare the table");
        for (QAction* action : page.findChildren<QAction*>()) {
            if (action->text() == title + "…") {
                action->trigger();
            }
        }
        return find<QDialog>(page, title);
    }

    std::size_t stepCount() const { return document.settings().steps.size(); }

    Document document;
    DataPage page{document};
};

TableSource toySource(int rows = 90) {
    return TableSource::memory("toy.csv", ToyTable(rows).csv());
}

QString cellIn(const QWidget& page, const QString& view, int row, int column) {
    return find<QTableView>(page, view).model()->index(row, column).data().toString();
}

} // namespace

class PreparationPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { prepareApplication(); }

    void aFilterIsClickedTogetherUndoneAndRedone() {
        OpenPage open(TableSource::memory("t.csv", "n,kind,label\n1,a,x\n2,b,y\n3,a,y\n4,b,x\n"));
        const QDialog& dialog = open.startStep("Filter rows");
        choose(dialog, "Column", "kind");
        choose(dialog, "Value", "b");
        QCOMPARE(find<QPlainTextEdit>(dialog, "Formula").toPlainText(), R"([kind] = "b")");
        QTRY_VERIFY(showsText(dialog, "2 of 4 rows kept"));
        click(dialog, "Apply");
        QTRY_COMPARE(cellIn(open.page, "Rows", 1, 0), "4");
        QCOMPARE(find<QTableView>(open.page, "Rows").model()->headerData(1, Qt::Vertical).toInt(), 4);

        click(open.page, "Undo the last change to the steps");
        QTRY_COMPARE(open.document.table().rows(), 4);
        click(open.page, "Redo the change to the steps");
        QTRY_COMPARE(open.document.table().rows(), 2);
        click(open.page, "Change step 1");
        QCOMPARE(find<QComboBox>(open.page, "Value").currentText(), "b");
    }

    void namesCompleteAndAMistakeIsMarked() {
        OpenPage open(toySource());
        const QDialog& dialog = open.startStep("Derive a column");
        QTest::keyClicks(&find<QWidget>(dialog, "Name of the new column"), "half");
        auto& formula = find<QPlainTextEdit>(dialog, "Formula");
        formula.setFocus();
        QTest::keyClicks(&formula, "[colo");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTest::keyClicks(&formula, " / 2");
        QTRY_VERIFY(showsText(dialog, "This is a label"));
        QCOMPARE(formula.extraSelections().at(0).cursor.selectedText(), "[colour]");

        formula.setPlainText("[weight] / 2");
        click(dialog, "Apply");
        QTRY_VERIFY(open.document.table().find("half"));
        QCOMPARE(open.document.table().column("half").summary().max, 2);
    }

    void levelsAreMergedAndASecondTableIsSummarised() {
        OpenPage open(toySource());
        const QDialog& merging = open.startStep("Merge or rename levels");
        choose(merging, "Column", "colour");
        for (const int row : {0, 1}) {
            find<QListWidget>(merging, "Values").item(row)->setCheckState(Qt::Checked);
        }
        QTest::keyClicks(&find<QWidget>(merging, "New name"), "cool");
        click(merging, "Apply");
        QTRY_COMPARE(open.document.table().column("colour").levelCount(), 2);

        const QString visits = folder_.filePath("visits.csv");
        writeBytes(toPath(visits), "colour,on\ncool,2000-01-01\ncool,2000-01-02\ncool,2040-01-01\nred,2000-01-01\n");
        answerNextFileDialog(visits);
        click(open.startStep("Summarise a second table by key"), "Apply");
        QTRY_COMPARE(open.stepCount(), 2);
        QCOMPARE(open.document.table().column("visits_count").summary().max, 2);
    }

    void aStepThatLosesItsColumnHoldsUpTraining() {
        OpenPage open(toySource());
        open.document.setSteps({DeriveStep{"a", "[x] + 1"}, DeriveStep{"b", "[a] * [z]"}});
        click(open.page, "Remove step 1");
        QTRY_VERIFY(open.document.obstacle().contains("step 1 has failed"));
        click(open.page, "Remove step 1");
        QTRY_VERIFY(open.stepCount() == 0 && open.document.review());
    }

    void aProjectKeepsTheStepsAndTheAppendedRowsOfItsRuns() {
        const std::filesystem::path more = toPath(folder_.filePath("more.csv"));
        writeBytes(more, ToyTable(30, 2).csv());
        OpenPage open(toySource());
        open.document.setSteps({FilterStep{"[x] > -1"}, DeriveStep{"big", "[x] > [z]"}, AppendStep{{more}}});
        QTRY_COMPARE(open.stepCount(), 3);
        const PlannedRun plan = open.document.plan(toySettings("big"));
        const std::filesystem::path path = toPath(folder_.filePath("work")) += projectExtension;
        RunContext context;
        {
            const std::shared_ptr<Project> project = Project::create(path);
            project->saveDraft(plan.recipe);
            project->train(project->addRun("run", plan.recipe), plan.request(), context, {});
        }
        const SavedWork work = SavedWork::load(path, context);
        QVERIFY(work.draft.settings.steps == open.document.settings().steps);
        QCOMPARE(work.draft.table.table().rows(), open.document.table().rows());
        QCOMPARE(work.runs.at(0).table.rows(), 120);
    }

    void foundColumnsGetTheirRoleAtOnce() {
        OpenPage open(toySource());
        QTest::keyClicks(&find<QWidget>(open.page, "Find a column"), "L");
        QCOMPARE(find<QTableView>(open.page, "Columns").model()->rowCount(), 2);
        click(open.page, "Ignore all");
        QCOMPARE(open.document.settings().roles, decltype(TrainSettings::roles)({{"colour", Role::Ignored}}));
        QCOMPARE(open.document.settings().target, "label");
    }

    void theLookBeforeTrainingRanksAndPlotsTheColumns() {
        std::string csv = "noise,plan,code,left\n";
        for (int row = 0; row < 400; ++row) {
            const bool isBasic = row % 2 == 0;
            csv += (row % 5 == 0 ? "" : std::to_string(row * 37 % 101)) + (isBasic ? ",basic,b," : ",gold,g,") +
                   (isBasic && row % 8 != 0 ? "yes\n" : "no\n");
        }
        OpenPage open(TableSource::memory("t.csv", csv), "left");
        click(open.page, "Look before training");
        const QString list = "Columns against the target";
        QCOMPARE(cellIn(open.page, list, 0, 0) + '~' + cellIn(open.page, list, 0, 3), "plan~code");
        QCOMPARE(cellIn(open.page, list, 2, 1) + '|' + cellIn(open.page, list, 2, 2), "|20.0%");
        const FigureNumbers shares = find<Figure>(open.page, "“left” by “plan”").numbers();
        const auto [gold, basic] =
            std::minmax(std::get<double>(shares.rows.at(0).back()), std::get<double>(shares.rows.at(1).back()));
        QVERIFY(gold == 0 && basic > 0.65 && basic < 0.85);
    }
};

QTEST_MAIN(PreparationPageTest)
#include "preparation_page_test.moc"
