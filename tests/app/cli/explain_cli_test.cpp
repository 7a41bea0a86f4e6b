#include "engine/formats/samples.h"
#include "tests/app/support/program.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

Outcome run(const QString& line) {
    return runCli(QProcess::splitCommand(line));
}

QStringList linesOf(const QString& line) {
    return run(line + " --out -").output.remove(QChar::ByteOrderMark).remove('\r').split('\n', Qt::SkipEmptyParts);
}

} // namespace

class ExplainCliTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(folder_.path()));
        QFile table("syn.csv");
        QVERIFY(table.open(QIODevice::WriteOnly));
        table.write(QByteArray::fromStdString(*syntheticSource(2, 100, 1).bytes).replace("x1,", "row,"));
        table.close();
        const QString tiny = "train syn.csv --target y --preset fast --set members=2 --set epochs=2 ";
        QCOMPARE(run(tiny + "--set n_steps=2 --out tabnet.tsmodel").status, 0);
        QCOMPARE(run(tiny + "--model node --set layers=2 --set trees=8 --set depth=2 --out node.tsmodel").status, 0);
    }

    void segmentsAreListedWrittenAndExported() {
        const QJsonDocument found =
            QJsonDocument::fromJson(run("segments node.tsmodel syn.csv --json").output.toUtf8());
        const QJsonValue only = found["segments"][0];
        QCOMPARE(only["rows"].toInt(), 100);
        QCOMPARE(only["rule"].toString(), "All rows");
        QVERIFY(only["columns"][0].isString());
        QCOMPARE(found["masks"]["guaranteed"], QJsonValue(false));

        const QStringList written = linesOf("segments node.tsmodel syn.csv");
        QCOMPARE(written.size(), 101);
        QCOMPARE(written.first(2), QStringList({"row,segment", "1,A"}));
        const QStringList scored = linesOf("predict node.tsmodel syn.csv --segments");
        QVERIFY(scored.front().endsWith(",warning,segment,segment_rule"));
        QVERIFY(scored.back().endsWith(",A,All rows"));
    }

    void eachKindHasItsHeaderAndItsLines_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("header");
        QTest::addColumn<int>("lines");
        QTest::newRow("masks") << "tabnet.tsmodel syn.csv --kind masks" << "row,member,step,weight,row_input,x2,"
                               << 100;
        QTest::newRow("steps") << "tabnet.tsmodel syn.csv --kind masks --steps" << "row,member," << 500;
        QTest::newRow("effects") << "node.tsmodel syn.csv --kind masks --steps" << "row,member," << 100;
        QTest::newRow("importance") << "node.tsmodel syn.csv --kind importance" << "column,importance," << 11;
        QTest::newRow("contributions") << "node.tsmodel syn.csv --kind contributions --class 0 --paths 4"
                                       << "row,base,output,row_input,x2," << 100;
        QTest::newRow("choices") << "node.tsmodel syn.csv --kind choices" << "member,layer,level,row,x2," << 8;
        QTest::newRow("layers") << "node.tsmodel syn.csv --kind layers" << "member,layer,importance,share" << 4;
    }

    void eachKindHasItsHeaderAndItsLines() {
        QFETCH(QString, arguments);
        QFETCH(QString, header);
        QFETCH(int, lines);
        const QStringList written = linesOf("explain " + arguments);
        QCOMPARE(written.size(), lines + 1);
        QCOMPARE(written.front().left(header.size()), header);
    }

    void wrongUsageWritesNothing() {
        for (const char* flags : {"--kind layers", "--kind importance --steps", "--kind masks --class 1",
                                  "--kind contributions --class maybe"}) {
            QCOMPARE(run(QString("explain tabnet.tsmodel syn.csv --out out.csv ") + flags).status, 2);
            QVERIFY(!QFile::exists("out.csv"));
        }
        QVERIFY(run("explain tabnet.tsmodel syn.csv --kind masks --out syn.csv").status != 0);
    }

    void predictionsCarryReasons() {
        QVERIFY(linesOf("predict node.tsmodel syn.csv --reasons 1")
                    .value(0)
                    .endsWith("warning,reason_1,reason_1_contribution"));
    }

    void trustUsesTheTestRowsOfTheTrainingTable() {
        const QJsonDocument report =
            QJsonDocument::fromJson(run("trust tabnet.tsmodel syn.csv --json").output.toUtf8());
        QCOMPARE(report["rows"], 20);
        QCOMPARE(report["checks"].toObject().keys(), (QStringList{"baseline", "hiding", "members", "permutation"}));
        QVERIFY(run("trust tabnet.tsmodel syn.csv").output.contains(report["sentence"].toString("?")));
    }

private:
    QTemporaryDir folder_;
};

QTEST_GUILESS_MAIN(ExplainCliTest)
#include "explain_cli_test.moc"
