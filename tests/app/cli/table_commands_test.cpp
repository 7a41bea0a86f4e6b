#include "engine/store/model_file.h"
#include "tests/app/support/program.h"
#include "tests/support/toy_runs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

class TableCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString model_ = folder_.filePath("toy.tsmodel");

private slots:
    void initTestCase() {
        saveModel(trainQuietly({ToyTable(60).table(), toySettings("label")}).model, model_.toStdString());
    }

    void inspectReportsWhatItRead() {
        const QByteArray table = "Title\nmass;day;code\n1,5;01/02/2024;1\n2,5;03/04/2024;\n";
        const Outcome done =
            runCli({"inspect", "-", "--json", "--date-order", "mdy", "--type", "code=category"}, table);
        const QJsonDocument json = QJsonDocument::fromJson(done.output.toUtf8());
        QCOMPARE(json["rows"], 2);
        QCOMPARE(json["warnings"].toArray().size(), 1);
        QCOMPARE(json["columns"][0]["mean"], 2);
        QCOMPARE(json["columns"][1]["min"], "2024-01-02");
        QCOMPARE(json["columns"][2]["levels"], 1);
        QCOMPARE(json["columns"][2]["missing"], 1);
        QCOMPARE(json["detected"]["delimiter"], "semicolon");
        QCOMPARE(json["skipped"][0]["reason"], "title");
        QVERIFY(runCli({"inspect", "-"}, table).output.contains("1  Above the table: Title"));
    }

    void wrongFlagsAreRefused() {
        QCOMPARE(runCli({"inspect", "-", "--delimiter", "ab"}, "a\n1\n").status, 2);
        QCOMPARE(runCli({"inspect", "-", "--type", "a=colour"}, "a\n1\n").status, 2);
        QVERIFY(runCli({"inspect", "-", "--type", "mas=text"}, "mass\n1\n").errors.contains("Did you mean “mass”?"));
    }

    void predictNamesAMissingColumnAndTakesAMapping() {
        const QByteArray table = "x,z,color\n0.1,0.2,=red\n";
        const Outcome refused = runCli({"predict", model_, "-", "--out", "-"}, table);
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.output.isEmpty() && refused.errors.contains("Is it “color”?"));
        const Outcome done = runCli({"predict", model_, "-", "--out", "-", "--map", "colour=color"}, table);
        QVERIFY(done.output.startsWith("x,z,color,prediction,probability_no,probability_yes,warning\n0.1,0.2,'=red,"));
        QVERIFY(done.errors.contains("1 cell of “colour” has a level that was not seen in training"));
    }

    void underACapOnMemoryATableIsScoredWholeOrRefused() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer reserves terabytes.");
#endif
        constexpr int rows = 6000;
        const QString table = folder_.filePath("long.csv");
        const QString scored = folder_.filePath("long-scored.csv");
        writeBytes(table.toStdString(), ToyTable(rows).fill("note", [](int) { return std::string(8000, 'x'); }).csv());
        int wholeRuns = 0;
        for (const int megabytes : {90, 110, 160}) {
            const Outcome outcome = runShell(QString("ulimit -v %1; cat '%2' | tabscope-cli predict '%3' - --out '%4'")
                                                 .arg(QString::number(1000 * megabytes), table, model_, scored));
            if (outcome.status == 0) {
                QCOMPARE(std::ranges::count(readBytes(scored.toStdString()), '\n'), rows + 1);
                ++wholeRuns;
            }
            QCOMPARE(QFile::remove(scored), outcome.status == 0);
        }
        QVERIFY(wholeRuns > 0);
    }

    void predictNeverWritesOverItsInput() {
        const QString path = folder_.filePath("new.csv");
        writeBytes(path.toStdString(), "x,z,colour\n0.1,0.2,red\n");
        QCOMPARE(runCli({"predict", model_, path, "--out", path}).status, 1);
        QCOMPARE(runCli({"predict", model_, path, "--out", model_}).status, 1);
        QCOMPARE(readBytes(path.toStdString()), "x,z,colour\n0.1,0.2,red\n");
    }
};

QTEST_GUILESS_MAIN(TableCommandsTest)
#include "table_commands_test.moc"
