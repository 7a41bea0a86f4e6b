#include "engine/formats/read_table.h"
#include "engine/formats/samples.h"
#include "engine/workflows/train/review.h"
#include "tests/support/toy_runs.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/charts/figure.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/rows_to_explain.h"
#include "ui/document/run.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/predict/predict_page.h"
#include "ui/shell/main_window.h"

#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

namespace {

QString cellOf(const QWidget& page, const QString& view, int row, int column) {
    return find<QTableView>(page, view).model()->index(row, column).data().toString();
}

void unfoldReading(const QWidget& page) {
    for (QPushButton* button : find<QWidget>(page, "Reading").findChildren<QPushButton*>()) {
        if (button->property("look") == "fold") {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }
}

void selectColumn(const QWidget& page, int column) {
    auto& view = find<QTableView>(page, "Columns");
    const QModelIndex index = view.model()->index(column, 0);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void present(QWidget& page) {
    page.resize(1100, 690);
    page.show();
}

void tickOnly(const QWidget& dialog, const QString& list, const QString& column) {
    click(dialog, "None");
    find<QListWidget>(dialog, list).findItems(column, Qt::MatchExactly).front()->setCheckState(Qt::Checked);
}

/// A run whose test rows have the wrong label wherever the colour is red.
Run runThatFailsOnRed() {
    ToyTable later(900, 2);
    for (int row = 0; row < std::ssize(later.rows); ++row) {
        if (later.at(row, "colour") == "red") {
            later.at(row, "label") = later.at(row, "label") == "yes" ? "no" : "yes";
        }
    }
    TrainRequest request{ToyTable(600).table(), toySettings("label"), later.table()};
    request.settings.changes.set("epochs", 12.0);
    Run run{trainQuietly(request)};
    run.testTable = request.testTable;
    return run;
}

/// Answers the dialog of one of the Predict page's further exports, and returns what that writes.
Table exportedBy(MainWindow& window, const QString& action, const QString& path,
                 const std::function<void(QWidget&)>& fillIn) {
    answerNextDialog([&](QWidget& dialog) {
        fillIn(dialog);
        click(dialog, "Export…");
        answerNextFileDialog(path);
    });
    trigger(window, action);
    waitUntilIdle(window);
    return readTable(TableSource::file(toPath(path))).table;
}

} // namespace

class TablePagesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { prepareApplication(); }

    void costsSetTheThresholdAndShowTheProfit() {
        MainWindow window;
        test::present(window);
        window.document().addRun(runThatFailsOnRed());
        window.showPage(PageId::Evaluate);
        click(window, "Whom to act on");
        QTRY_VERIFY(showsText(window, "The top tenth"));
        QVERIFY(findVisible(window, "Expected profit") == nullptr);

        find<QAbstractButton>(window, "Mistakes have costs").click();
        find<QDoubleSpinBox>(window, "A miss costs").setValue(9);
        click(window, "Set the threshold");
        QVERIFY(!find<Figure>(window, "Expected profit").numbers().rows.empty());
        const RunPtr run = window.document().currentRun();
        QVERIFY(run->model.threshold() < 0.5 && run->recipe.settings.stakes == Stakes({.costs = ErrorCosts{1, 9}}));

        find<QAbstractButton>(window, "Only so many rows can be handled").click();
        find<QSpinBox>(window, "At most").setValue(2000);
        click(window, "Set the threshold");
        QTRY_VERIFY(showsText(window, "The capacity must be"));
        QCOMPARE(window.document().currentRun(), run);
    }

    void aWeakSliceOpensInExplainWhereARowCanBeChanged() {
        MainWindow window;
        test::present(window);
        window.document().addRun(runThatFailsOnRed());
        window.showPage(PageId::Evaluate);
        click(window, "Where it fails");
        QTRY_COMPARE(cellOf(window, "Slices", 0, 0), "colour is red");
        choose(window, "Rows to compare", "By colour");
        QTRY_COMPARE(cellOf(window, "Slices", 0, 0), "colour is red *");
        const QString rows = cellOf(window, "Slices", 0, 1);
        auto& slices = find<QTableView>(window, "Slices");
        QTest::mouseClick(slices.viewport(), Qt::LeftButton, {},
                          slices.visualRect(slices.model()->index(0, 0)).center());
        click(window, "Rows");
        QTRY_VERIFY(showsText(window, rows + " rows"));

        click(window, "What would change it?");
        const auto& dialog = find<QWidget>(window, "What would change the answer?");
        QVERIFY(showsText(dialog, "Tick the columns"));
        click(dialog, "All");
        QTRY_VERIFY(showsText(dialog, "With this change, the model predicts “no”"));
        QVERIFY(cellOf(dialog, "Changes", 0, 1) != cellOf(dialog, "Changes", 0, 2));
    }

    void theTopRowsAndCounterfactualsAreExported() {
        const QTemporaryDir folder;
        MainWindow window;
        test::present(window);
        window.document().addRun(runThatFailsOnRed());
        window.showPage(PageId::Predict);
        window.findChild<PredictPage*>()->openTable(TableSource::memory("new.csv", ToyTable(50, 3).csv()));
        find<QPushButton>(window, "More exports");

        const Table top = exportedBy(window, "Top Rows…", folder.filePath("top.csv"),
                                     [](QWidget& dialog) { tickOnly(dialog, "Columns to copy", "shop"); });
        QVERIFY(top.rows() == 5 && top.names().front() == "shop" && !top.find("x"));
        QVERIFY(top.column("why_1").text(0).ends_with("which raises the chance that label is yes"));

        const Table changed = exportedBy(window, "Counterfactuals…", folder.filePath("changed.csv"),
                                         [](QWidget& dialog) { tickOnly(dialog, "Columns that may change", "x"); });
        QVERIFY(changed.rows() == 50 && changed.column("changed").summary().max == 1);
    }

    void typesRolesAndFormatsCanBeChanged() {
        Document document;
        DataPage page(document);
        present(page);
        document.open(
            TableSource::memory("t.csv", "Title\nday,<b>n</b>,y\n01/02/2024,1,a\n03/04/2024,2,b\n05/06/2024,2,a\n"));
        QTRY_VERIFY(showsText(page, "do not show the order"));
        QCOMPARE(cellOf(page, "Columns", 1, 0), "<b>n</b>");
        QCOMPARE(cellOf(page, "Rows", 1, 0), "03/04/2024");

        unfoldReading(page);
        QCOMPARE(cellOf(page, "Lines left out", 0, 2), "Title");
        choose(page, "Date order", "Day first");
        QTRY_COMPARE(cellOf(page, "Columns", 0, 4), "2024-02-01 to 2024-06-05");
        QVERIFY(!showsText(page, "do not show the order"));

        selectColumn(page, 1);
        choose(page, "Type", "Category");
        QTRY_COMPARE(cellOf(page, "Columns", 1, 4), "2 levels");
        QCOMPARE(document.readSettings().format.dateOrder, DateOrder::DayFirst);
        const FigureNumbers levels = find<Figure>(page, "<b>n</b>").numbers();
        QVERIFY(levels.rows == decltype(levels.rows)({{"1", 1.0}, {"2", 2.0}}));
        choose(page, "Role", "Target");
        QCOMPARE(document.settings().target, "<b>n</b>");
    }

    void aFileThatFailsCanBeReadAnotherWay() {
        Document document;
        DataPage page(document);
        present(page);
        document.open(TableSource::memory("t.csv", "a,b\n1,x\n2,\"y\n3,z\n"));
        QTRY_VERIFY(showsText(page, "opens on line 3"));
        unfoldReading(page);
        choose(page, "Quote", "None");
        QTRY_COMPARE(document.table().rows(), 3);
        QTRY_COMPARE(cellOf(page, "Rows", 1, 1), "\"y");
    }

    void aCleanTableShowsNoChecks() {
        Document document;
        DataPage page(document);
        present(page);
        document.open(syntheticSource(4, 500, 1));
        QTRY_VERIFY(document.review());
        QVERIFY(!findVisible(page, "Checks"));
    }

    void aLeakIsLeftOutUntilThatIsUndone() {
        ToyTable toy(100);
        toy.fill("answer", [&](int row) { return toy.at(row, "label"); });
        for (const char* other : {"grade", "price"}) { // These are made from the same signal as the label.
            toy.fill(other, [](int row) { return std::to_string(row * row % 7); });
        }
        Document document;
        DataPage page(document);
        present(page);
        document.open(TableSource::memory("t.csv", toy.csv()), {}, "label");
        QTRY_VERIFY(showsText(page, "“answer”"));
        const int answer = document.table().indexOf("answer");
        QCOMPARE(cellOf(page, "Columns", answer, 2), "Set aside");
        click(page, "Undo");
        QCOMPARE(document.settings().undone, Undone{"leak:answer"});
        QCOMPARE(cellOf(page, "Columns", answer, 2), "Input");
        click(page, "Redo");
        QTRY_COMPARE(cellOf(page, "Columns", answer, 2), "Set aside");

        document.setRole(answer, Role::Input);
        QTRY_VERIFY(findVisible(page, "Redo"));
        QCOMPARE(document.review()->roles[answer].role, Role::Input);
    }

    void aCorrectionInReadingIsUndoneAndRedone() {
        Document document;
        DataPage page(document);
        present(page);
        document.open(TableSource::memory("t.csv", "shop,sales\nNorth,10\nSouth,20\nEast,30\nTotal,60\n"));
        QTRY_COMPARE(document.table().rows(), 3);
        click(page, "Undo");
        QTRY_COMPARE(document.table().rows(), 4);
        QTRY_VERIFY(showsText(page, "You turned this correction off") && showsText(page, "Total"));
        click(page, "Redo");
        QTRY_COMPARE(document.table().rows(), 3);
    }

    void aRepeatingIdentifierIsAskedAboutAndTheAnswerCanBeTakenBack() {
        constexpr int customers = 120;
        ToyTable toy(5 * customers);
        toy.fill("customer_id", [](int row) { return "C" + std::to_string(1000 + row % customers); });
        toy.fill("label", [](int row) -> std::string { return row % customers * 7 % 11 < 5 ? "yes" : "no"; });
        Document document;
        DataPage page(document);
        present(page);
        document.open(TableSource::memory("t.csv", toy.csv()), {}, "label");
        QTRY_VERIFY(showsText(page, "Will you predict for new"));
        QVERIFY(find<QPushButton>(page, "Confirm target").isEnabled());
        const EntityQuestion question = *document.review()->question;

        click(page, translated(question.forNew));
        QVERIFY(document.settings().split == (SplitSettings{SplitKind::Group, "customer_id"}));
        QTRY_VERIFY(showsText(page, "The rows are split by “customer_id”"));
        click(page, "Undo");
        click(page, translated(question.forKnown));
        QTRY_VERIFY(!showsText(page, "Will you predict for new"));
        QCOMPARE(document.settings().split.kind, SplitKind::Stratified);
        click(page, "Restore");
        QTRY_VERIFY(showsText(page, "Will you predict for new"));
    }

    void aCorrectionIsUndoneBeforeExport() {
        std::string csv = "shop,sales\n";
        for (int row = 1; row <= 40; ++row) {
            csv += (row % 2 == 0 ? "North," : "South,") + std::to_string(10 * row) + '\n';
        }
        TrainSettings settings = toySettings("sales");
        settings.roles.clear();
        Document document;
        document.addRun({trainQuietly({readTable(TableSource::memory("t.csv", csv)).table, settings})});
        PredictPage page(document);
        present(page);
        page.openTable(TableSource::memory("new.csv", "shop,sales\nNorth,10\nSouth,20\nNorth,30\nTotal,60\n"));
        const QAbstractItemModel& predictions = *find<QTableView>(page, "Predictions").model();
        QCOMPARE(predictions.rowCount(), 3);
        click(page, "Undo");
        QTRY_COMPARE(predictions.rowCount(), 4);
        click(page, "Redo");
        QTRY_COMPARE(predictions.rowCount(), 3);
    }

    void allPredictionsCanBeSortedFilteredAndOpened() {
        Document document;
        document.addRun({trainQuietly({ToyTable(60).table(), toySettings("label")})});
        ToyTable toy(500, 99);
        toy.fill("customer_id", [](int row) { return "C-" + std::to_string(7000 + row); });
        PredictPage page(document);
        present(page);
        page.openTable(TableSource::memory("new.csv", toy.csv()));
        auto& view = find<QTableView>(page, "Predictions");
        QCOMPARE(view.model()->rowCount(), 500);

        emit view.horizontalHeader()->sectionClicked(0);
        emit view.horizontalHeader()->sectionClicked(0);
        QTRY_COMPARE(cellOf(page, "Predictions", 0, 0), "C-7499");
        type(page, "Find rows", "c-712");
        QTRY_VERIFY(showsText(page, "10 of 500 rows"));
        click(page, "Top reasons");
        QTRY_VERIFY(QStringList({"x", "z", "colour"}).contains(cellOf(page, "Predictions", 0, 5)));

        Rows opened;
        connect(&document, &Document::explanationWanted, [&](const RowsToExplain& wanted) { opened = wanted.rows; });
        QTRY_COMPARE(view.model()->rowCount(), 10);
        view.setCurrentIndex(view.model()->index(1, 0));
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(opened, Rows{128});
    }

    void aMissingColumnIsMappedAndTheTableExported() {
        const QTemporaryDir folder;
        Document document;
        document.addRun({trainQuietly({ToyTable(60).table(), toySettings("label")})});
        ToyTable toy(60, 99); // Other rows, since those that the model learned from are not scored.
        toy.at(2, "colour") = "mauve";
        std::ranges::replace(toy.names, std::string("colour"), std::string("color"));
        writeBytes(toPath(folder.filePath("new.csv")), toy.csv());
        PredictPage page(document);
        present(page);

        answerNextFileDialog(folder.filePath("new.csv"));
        click(page, "Choose a table…");
        QTRY_VERIFY(showsText(page, "Is it “color”?"));
        QVERIFY(!findVisible(page, "Export…")->isEnabled());
        choose(page, "Column for colour", "color");
        QTRY_VERIFY(showsText(page, "Scores on 60 rows"));
        QVERIFY(cellOf(page, "Predictions", 2, 3).contains("mauve"));

        click(page, "Segment");
        choose(page, "Export format", "Excel workbook");
        answerNextFileDialog(folder.filePath("out.xlsx"));
        click(page, "Export…");
        QTRY_VERIFY(showsText(page, "Exported 60 rows"));
        const Table exported = readTable(TableSource::file(toPath(folder.filePath("out.xlsx")))).table;
        QCOMPARE(toQString(exported.column("prediction").text(7)), cellOf(page, "Predictions", 7, 0));
        QCOMPARE(toQString(exported.column("segment").text(7)), cellOf(page, "Predictions", 7, 4));
    }
};

QTEST_MAIN(TablePagesTest)
#include "table_pages_test.moc"
