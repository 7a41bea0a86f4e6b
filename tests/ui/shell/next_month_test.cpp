#include "app/flags/command_line.h"
#include "engine/core/number_text.h"
#include "engine/project/project.h"
#include "engine/store/model_file.h"
#include "tests/app/support/program.h"
#include "tests/support/toy_runs.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/charts/figure.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/run.h"
#include "ui/document/training_queue.h"
#include "ui/shell/main_window.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

namespace {

QJsonObject jsonFrom(const QStringList& arguments) {
    const Outcome outcome = runCli(arguments + QStringList("--json"));
    return outcome.status == 0 ? QJsonDocument::fromJson(outcome.output.toUtf8()).object()
                               : QJsonObject{{"failed", outcome.errors}};
}

QString textOfFirstPage(const QString& pdf) {
    QProcess reader;
    reader.start("pdftotext", {"-l", "1", pdf, "-"});
    return reader.waitForFinished() ? QString::fromUtf8(reader.readAllStandardOutput()).simplified() : QString();
}

} // namespace

/// Drift, repeating a run and comparing, through both programs.
class NextMonthTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString at(const QString& name) const { return folder_.filePath(name); }

    void trainFromCommandLine(const QString& name, const QStringList& more = {}) const {
        QStringList arguments{"train",        at("april.csv"),
                              "--target",     "label",
                              "--preset",     "fast",
                              "--test-share", "0.2",
                              "--set",        "epochs=4",
                              "--out",        at(name + ".tsmodel"),
                              "--project",    at(name + ".tabscope")};
        for (const char* column : {"grade", "price", "shop", "day", "weight"}) {
            arguments << "--ignore" << column;
        }
        const Outcome outcome = runCli(arguments + more);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    void openApril(MainWindow& window) const {
        present(window);
        window.open(at("april.csv"));
        QTRY_VERIFY(window.document().hasTable());
        window.document().setSettings(toySettings("label"));
    }

private slots:
    void initTestCase() {
        prepareApplication();
        writeBytes(toPath(at("april.csv")), ToyTable(400, 1).csv());
        ToyTable may(600, 2);
        writeBytes(toPath(at("may.csv")), may.csv());
        may.fill("z", [&](int row) { return roundedText(std::stod(may.at(row, "z")) + 2); });
        writeBytes(toPath(at("shifted.csv")), may.csv());
    }

    void commandsFollowAnExportedBaseline() {
        trainFromCommandLine("trees", {"--export", "xgboost", "--threshold", "0.3"});
        QCOMPARE(jsonFrom({"drift", at("trees.tsmodel"), at("may.csv")}).value("drifted"), QJsonValue(QJsonArray()));
        QCOMPARE(jsonFrom({"drift", at("trees.tsmodel"), at("shifted.csv")}).value("drifted"),
                 QJsonValue(QJsonArray{"z"}));

        const QJsonObject repeated =
            jsonFrom({"repeat", at("trees.tabscope"), at("may.csv"), "--out", at("new.tsmodel")});
        QCOMPARE(repeated["rows"].toInt(), 120);
        const TrainedModel fresh = loadModel(toPath(at("new.tsmodel")));
        QCOMPARE(fresh.key(), "xgboost");
        QCOMPARE(fresh.threshold(), 0.3);
        ProjectContents contents;
        Project::open(toPath(at("trees.tabscope")), contents);
        QCOMPARE(contents.draft.value().table.source.name(), "may.csv");
        QCOMPARE(contents.runs.back().result.value().model.key(), "xgboost");

        const QJsonObject compared = jsonFrom(
            {"compare", at("trees.tsmodel"), at("new.tsmodel"), "--on", at("may.csv"), "--out", at("changes.csv")});
        QCOMPARE(compared["comparisons"][0]["interval"].toArray().size(), 2);
        QCOMPARE(compared["comparisons"][0]["gain"], repeated["comparisons"][0]["gain"]);
        QCOMPARE(readTable(TableSource::file(toPath(at("changes.csv")))).table.rows(), compared["changed"].toInt());
        QCOMPARE(runCli({"compare", at("new.tsmodel"), "--on", at("may.csv")}).status, 2);
    }

    void thePdfOpensWithOnePageForAManager() {
        trainFromCommandLine("network");
        const Outcome outcome = runCli(
            {"report", at("network.tsmodel"), at("shifted.csv"), "--out", at("report.pdf"), "--title", "解約 <b>&"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const QString page = textOfFirstPage(at("report.pdf"));
        for (const char* part : {"解約", "<b>&", "What is predicted", "How well it predicts", "What it is worth",
                                 "What drives it", "Where not to trust it", "since training: “z”"}) {
            QVERIFY2(page.contains(part), qPrintable(part + (" is not in: " + page)));
        }
        QVERIFY(!page.contains("Confusion matrix"));
    }

    void theBetterOfTwoRunsIsSelectedAndJudged() {
        MainWindow window(trainCommand);
        openApril(window);
        TrainSettings good = toySettings("label");
        good.changes.set("epochs", 20.0);
        TrainSettings poor = toySettings("label", "node");
        poor.roles["x"] = Role::Ignored;
        window.findChild<TrainingQueue*>()->trainAndSelectBest({good, poor});
        waitForRuns(window, 2);
        QCOMPARE(window.document().currentRun()->name, "TabNet 1");

        click(window, "Compare");
        QTRY_VERIFY(showsText(window, "“TabNet 1” is better than “NODE 1”"));
        const FigureNumbers reliance = find<Figure>(window, "What each model relies on").numbers();
        const auto isX = [](const auto& line) { return std::get<QString>(line[0]) == "x"; };
        const auto x = std::ranges::find_if(reliance.rows, isX);
        QVERIFY(x != reliance.rows.end() && std::get<double>(x->at(1)) > 0.3 && std::get<double>(x->at(2)) == 0);
    }

    void theWindowShowsDriftAndRepeatsARun() {
        MainWindow window(trainCommand);
        openApril(window);
        window.findChild<TrainingQueue*>()->train(window.document().settings());
        waitForRuns(window, 1);
        window.showPage(PageId::Predict);
        dropFile(window, at("shifted.csv"));
        click(window, "Drift");
        QTRY_VERIFY(showsText(window, "has shifted since training: “z”"));
        QCOMPARE(find<Figure>(window, "“z”, in training and now").numbers().header.size(), 3);

        window.showPage(PageId::Compare);
        answerNextFileDialog(at("may.csv"));
        click(window, "Repeat on a newer file…");
        waitForRuns(window, 2);
        QCOMPARE(window.document().source().name(), "may.csv");
        QCOMPARE(window.document().currentRun()->name, "TabNet 1 (may.csv)");
        QTRY_VERIFY(showsText(window, "Compared on 120 rows"));
        const int changed = find<QTableView>(window, "Changed decisions").model()->rowCount();
        QVERIFY(changed > 0 && showsText(window, QString("for %1 of 600 rows").arg(changed)));
    }
};

QTEST_MAIN(NextMonthTest)
#include "next_month_test.moc"
