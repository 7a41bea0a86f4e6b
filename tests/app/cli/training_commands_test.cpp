#include "app/flags/command_line.h"
#include "engine/project/project.h"
#include "engine/store/model_file.h"
#include "tests/app/support/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/toy_runs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace tabscope;
using namespace tabscope::test;

namespace {

const QString tiny = " toy.csv --preset fast --ignore grade --ignore price --set n_d=8 --set n_a=8 --set n_steps=2 "
                     "--set members=2 --set batch_size=32 --set patience=0 --set epochs=3 ";
const QString trainTiny = "train" + tiny + "--target label ";

Outcome run(const QString& line) {
    return runCli(QProcess::splitCommand(line));
}

QJsonDocument jsonOf(const QString& line) {
    const Outcome outcome = run(line + " --json");
    if (outcome.status != 0) {
        qWarning() << outcome.errors;
    }
    return QJsonDocument::fromJson(outcome.output.toUtf8());
}

/// Starts a long run, and waits for the warning that comes just before its first step.
bool startTraining(QProcess& process, const QString& flags) {
    process.setReadChannel(QProcess::StandardError);
    process.start(cliPath(), QProcess::splitCommand(trainTiny + flags));
    QByteArray errors;
    while (!errors.contains("set aside") && process.waitForReadyRead(-1)) {
        errors += process.readAllStandardError();
    }
    return errors.contains("set aside");
}

} // namespace

class TrainingCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QDir::setCurrent(folder_.path());
        writeBytes("toy.csv", ToyTable(200).fill("same", [](int) { return "1"; }).csv());
        writeBytes("other.csv", ToyTable(50, 2).csv());
    }

    void helpAndVersion() {
        QVERIFY(run("--version").output.startsWith("tabscope-cli 0."));
        QVERIFY(run("--help").output.contains("evaluate"));
        const Outcome help = run("train --help");
        QVERIFY(help.status == 0 && help.output.contains("--test-share") && help.errors.isEmpty());
    }

    void mistakesGetAStatusAndACause_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const QString train = trainTiny + "--out never ";
        QTest::newRow("no command") << "" << 2 << "Name one";
        QTest::newRow("unknown command") << "trian" << 2 << "trian";
        QTest::newRow("no target") << "train toy.csv --out never" << 2 << "--target";
        QTest::newRow("unknown flag") << train + "--fast" << 2 << "--fast";
        QTest::newRow("unknown preset") << train + "--preset quick" << 2 << "balanced";
        QTest::newRow("unknown option") << train + "--set trees=4" << 2 << "trees";
        QTest::newRow("impossible option") << train + "--set epochs=0" << 2 << "epochs";
        QTest::newRow("impossible share") << train + "--test-share 1" << 2 << "--test-share";
        QTest::newRow("negative seed") << train + "--seed -1" << 2 << "--seed";
        QTest::newRow("threshold of three classes") << train + "--target colour --threshold 0.2" << 2 << "two classes";
        QTest::newRow("unknown column") << train + "--ignore color" << 1 << "colour";
        QTest::newRow("one value") << train + "--target same" << 1 << "one value";
        QTest::newRow("no such table") << "train none.csv --target a --out never" << 1 << "none.csv";
        QTest::newRow("no such folder") << train + "--set epochs=1000000 --out none/model" << 1 << "none/model";
        QTest::newRow("over the table") << train + "--out ./toy.csv" << 1 << "toy.csv";
        QTest::newRow("not a model") << "evaluate toy.csv toy.csv" << 1 << "not a TabScope model";
        QTest::newRow("not a project") << train + "--project other.csv" << 1 << "not a TabScope project";
    }

    void mistakesGetAStatusAndACause() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Outcome outcome = run(line);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QVERIFY(outcome.output.isEmpty() && !QFile::exists("never"));
    }

    void trainEvaluateAndReportAgree() {
        const QJsonDocument trained = jsonOf(trainTiny + "--out model --threshold 0.4 --weights weight");
        QCOMPARE(trained["rows"].toInt(), 200);
        QCOMPARE(trained["members"].toArray().size(), 2);
        QVERIFY(trained["validation"]["log_loss"].toDouble() > 0 &&
                trained["baselines"]["linear"]["auc"].toDouble() > 0.6);

        const QJsonDocument evaluated = jsonOf("evaluate model toy.csv --test-rows");
        QCOMPARE(evaluated["rows"].toInt(), 40);
        QCOMPARE(evaluated["threshold"].toDouble(), 0.4);
        QCOMPARE(evaluated["metrics"], trained["metrics"]);
        QVERIFY(run("evaluate model other.csv").output.contains("Logistic regression"));
        QVERIFY(
            run("report model toy.csv --out -").output.contains(trained["verdict"]["sentence"].toString().right(25)));

        QCOMPARE(jsonOf(trainTiny + "--out model --test-share 0")["metrics_on"].toString(), "validation");
        QCOMPARE(jsonOf(trainTiny + "--out model --test other.csv")["test_rows"].toInt(), 50);
    }

    void anotherModelCanTakeTheNetworksPlace() {
        const QJsonDocument trained = jsonOf(trainTiny + "--set members=5 --export xgboost --project both --out trees");
        QCOMPARE(trained["model"].toString(), "xgboost");
        QCOMPARE(trained["metrics_on"].toString(), "cross_validation");
        QCOMPARE(trained["training_rows"].toInt(), 200);
        QCOMPARE(trained["metrics"]["log_loss"], trained["alternatives"]["errors"]["xgboost"]);
        QCOMPARE(jsonOf("evaluate trees other.csv")["model"].toString(), "xgboost");
        QCOMPARE(run("explain trees other.csv --kind contributions --out why.csv").status, 0);
        ProjectContents contents;
        Project::open("both", contents);
        QCOMPARE(contents.runs.back().result.value().model.key(), "xgboost");
    }

    void theThreadCountChangesNoByte() {
        QCOMPARE(run(trainTiny + "--threads 1 --out one").status + run(trainTiny + "--threads 2 --out two").status, 0);
        QVERIFY(readBytes("one") == readBytes("two"));
    }

    void progressIsDrawnOnlyOnATerminal() {
        const QString line = trainTiny + "--set epochs=1000000 --out shown";
        QVERIFY(!run(trainTiny + "--set epochs=500 --out shown").errors.contains('\r'));
        QProcess terminal;
        terminal.start("script", {"-qec", "exec '" + cliPath() + "' " + line, "/dev/null"});
        QByteArray screen;
        while (!screen.contains("validation loss") && terminal.waitForReadyRead(10'000)) {
            screen += terminal.readAll();
        }
        terminal.write("\x03");
        QVERIFY(terminal.waitForFinished() && terminal.exitCode() == 0);
        QVERIFY2(screen.contains("....] ") && screen.contains("s left"), screen);
    }

    void pretrainingFeedsTraining() {
        QCOMPARE(jsonOf("pretrain" + tiny + "--target label --out encoder")["rows"].toInt(), 160);
        QCOMPARE(run(trainTiny + "--pretrained encoder --out tuned").status + run(trainTiny + "--out plain").status, 0);
        QVERIFY(!haveSameWeights(loadModel("tuned"), loadModel("plain")));
    }

    void tuningGoesOnInItsProject() {
        const QString tune = "tune" + tiny + "--target label --project search ";
        const QJsonArray trials = jsonOf(tune + "--budget 2")["trials"].toArray();
        QVERIFY(!trials.isEmpty());
        const QJsonDocument again = jsonOf(tune + "--budget 0 --out best");
        QCOMPARE(again["trials"].toArray(), trials);
        QVERIFY(again["run"]["metrics"]["auc"].isDouble() && isModelFile("best"));
    }

    void theCopiedCommandGivesTheSameModel() {
        ToyTable toy(120);
        toy.names[0] = "-it's $HOME `x` *";
        toy.names[3] = "--label";
        writeBytes("a b.csv", toy.csv());
        Recipe recipe{{TableSource::file("a b.csv"), {.delimiter = ',', .types = {{"z", ColumnType::Number}}}}};
        TrainSettings& settings = recipe.settings = toySettings("--label", "node");
        settings.roles.erase("label");
        settings.roles[toy.names[0]] = Role::Ignored;
        settings.split = {SplitKind::Group, "shop", 1 / 3.0};
        settings.weightColumn = "weight";
        settings.balanceClasses = true;
        settings.changes.set("learning_rate", 0.1 / 7);
        settings.seed = 12345678901234567890U;
        const Table table = readTable(recipe.table.source, recipe.table.settings).table;

        const Outcome outcome = runShell(QString::fromStdString(trainCommand(recipe, table).line));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(readBytes("model.tsmodel") == modelToBytes(trainQuietly({table, settings}).model));
    }

    void anOldModelCanBeSavedAgain() {
        const std::filesystem::path old = fixture("saved/version-1/node.tsmodel");
        QCOMPARE(runCli({"export", old.c_str(), "--format", "tsmodel", "--out", "again"}).status, 0);
        QVERIFY(readBytes("again") == modelToBytes(loadModel(old)));
    }

    void ctrlCKeepsTheBestSoFar() {
        QProcess process;
        QVERIFY(startTraining(process, "--set epochs=1000000 --out stopped --json"));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
        QVERIFY(QJsonDocument::fromJson(process.readAllStandardOutput())["stopped"].toBool());
        QCOMPARE(run("evaluate stopped other.csv").status, 0);
    }

    void aTerminatedRunInAProjectCanBeResumed() {
        for (const int signal : {SIGTERM, SIGHUP}) {
            QProcess process;
            QVERIFY(startTraining(process, "--set epochs=1000000 --project terminated --out unfinished"));
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished() && !QFile::exists("unfinished"));
            ProjectContents contents;
            Project::open("terminated", contents);
            QVERIFY(contents.runs.size() == 1 && !contents.runs.front().result);
        }
    }

    void aRunThatIsKilledAgainAndAgainEndsAsAnUnbrokenOne() {
        const QString length = "--threads 1 --set epochs=2000 ";
        const double seconds = jsonOf(trainTiny + length + "--out unbroken")["seconds"].toDouble();
        Random random(1);
        for (int kills = 0; kills < 4; ++kills) {
            QProcess process;
            QVERIFY(startTraining(process, length + "--project killed --out resumed"));
            process.waitForFinished(static_cast<int>(1000 * seconds * random.uniform(0.05F, 0.35F)));
            process.kill();
            process.waitForFinished();
        }
        QCOMPARE(run(trainTiny + length + "--project killed --out resumed").status, 0);
        QVERIFY(readBytes("resumed") == readBytes("unbroken"));
        ProjectContents contents;
        Project::open("killed", contents);
        QVERIFY(std::ranges::all_of(contents.runs, [](const SavedRun& saved) { return saved.result.has_value(); }));
    }

    void theManualListsTodaysOptions() {
        QVERIFY2(run("options --markdown").output.toStdString() ==
                     readBytes(fixture("../../docs/reference/options.md")),
                 "Run: build/bin/tabscope-cli options --markdown > docs/reference/options.md");
    }
};

QTEST_GUILESS_MAIN(TrainingCommandsTest)
#include "training_commands_test.moc"
