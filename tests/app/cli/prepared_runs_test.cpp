#include "app/flags/command_line.h"
#include "engine/store/model_file.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/predict/scored_table.h"
#include "engine/workflows/prepare/prepared_run.h"
#include "tests/app/support/program.h"
#include "tests/support/toy_runs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace tabscope;
using namespace tabscope::test;

namespace {

TrainResult trainWithSteps(const Table& table, TrainSettings settings, const PreparationSteps& steps) {
    RunContext context;
    return trainQuietly(withPrepared({table, std::move(settings)}, prepareTable(table, steps, context)));
}

/// The last probability of each row.
std::vector<double> predicted(const TrainedModel& model, const std::string& csv, std::size_t batchBytes,
                              const ColumnMapping& mapping = {}) {
    RunContext context;
    const TableStream stream(TableSource::memory("new.csv", csv), {}, context, batchBytes);
    const Table added = scoreTable(model, stream, {.mapping = mapping}, context).added;
    return added.column(added.indexOf("warning") - 1).numbers();
}

bool hasInput(const TrainedModel& model, const std::string& name) {
    return std::ranges::count(model.preprocessor().names(), name) > 0;
}

std::string shopsCsv(int scale) {
    std::string csv = "shop,staff,owner\n";
    for (int shop = 0; shop < 30; ++shop) {
        csv += "shop " + std::to_string(shop) + ',' + std::to_string(scale * (shop % 6)) + ",Owner" +
               std::to_string(shop) + '\n';
    }
    return csv;
}

} // namespace

/// Preparation steps on their way through training, the model file and the commands.
class PreparedRunsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString table_ = folder_.filePath("toy.csv");
    QString model_ = folder_.filePath("toy.tsmodel");
    ToyTable toy_{120};

    Outcome trainByCli(const QStringList& flags) const {
        return runCli(QStringList{"train", table_, "--out", model_, "--preset", "fast", "--set", "epochs=2", "--set",
                                  "members=1", "--test-share", "0.2", "--ignore", "grade"} +
                      flags);
    }

private slots:
    void initTestCase() { writeBytes(table_.toStdString(), toy_.csv()); }

    void aFilterGivesTheModelOfTheFilteredFileAndItsRowsKeepTheirPlaces() {
        ToyTable fewer = toy_;
        std::erase_if(fewer.rows, [](const auto& row) { return row[2] == "red"; });
        const TrainResult result =
            trainWithSteps(toy_.table(), toySettings("label"), {FilterStep{"[colour] != 'red'"}});
        QVERIFY(haveSameWeights(result.model, trainQuietly({fewer.table(), toySettings("label")}).model));
        QCOMPARE(testRowsIn(toy_.table(), result.model), result.test.value().scored.rows);
        QVERIFY(std::ranges::none_of(result.split.training, [&](int row) { return toy_.at(row, "colour") == "red"; }));
        RunContext context;
        QCOMPARE(evaluate(result.model, toy_.table(), {.onlyTestRows = true}, context).scores.front().value,
                 result.test.value().scores.front().value);
        QCOMPARE(predicted(result.model, toy_.csv(), TableStream::usualBatchBytes).size(), 120);
    }

    void aSavedModelMakesItsInputsWithTheCellRulesOfTraining() {
        ToyTable toy = toy_;
        toy.fill("mass", [](int row) { return std::to_string(1 + row % 9) + " kg"; });
        toy.fill("seen", [](int row) { return "0" + std::to_string(1 + row % 9) + "/02/2024"; });
        toy.at(0, "seen") = "13/02/2024";
        TrainSettings settings = toySettings("label");
        settings.roles.insert({{"mass", Role::Ignored}, {"seen", Role::Ignored}});
        const TrainResult result =
            trainWithSteps(toy.table(), settings,
                           {DeriveStep{"load", "[mass] * day([seen])"}, DeriveStep{"unused", "[price] * 0 + 1"},
                            RecodeStep{RecodeStep::Kind::Merge, "colour", {"red", "blue"}, "purple"}});
        const TrainedModel model = modelFromBytes(modelToBytes(result.model), "model");
        QVERIFY(hasInput(model, "load"));
        QCOMPARE(model.parts().preparation.size(), 2);
        const std::vector<double> whole = predicted(model, toy.csv(), TableStream::usualBatchBytes);

        // Now no cell shows the order of the dates, and the masses are in another unit.
        toy.fill("mass", [](int row) { return std::to_string(1000 * (1 + row % 9)) + " g"; });
        toy.rows.erase(toy.rows.begin());
        QCOMPARE(predicted(model, toy.csv(), 300), std::vector(whole.begin() + 1, whole.end()));

        std::ranges::replace(toy.names, std::string("mass"), std::string("masses"));
        VERIFY_REFUSED("needs the column “mass”, which the file lacks. Is it “masses”?",
                       predicted(model, toy.csv(), 300));
        QCOMPARE(predicted(model, toy.csv(), 300, {{"mass", "masses"}}).back(), whole.back());
    }

    void stepsReadLabelsThatAreSpelledInAnotherWay() {
        const auto spelled = [&](const char* yes, const char* no, const char* zeros, const char* one,
                                 const char* zero) {
            ToyTable toy = toy_;
            toy.fill("member", [&](int row) { return row % 2 == 0 ? yes : no; });
            toy.fill("zip", [&](int row) { return zeros + std::to_string(661 + row % 3); });
            return toy.fill("paid", [&](int row) { return row % 5 == 0 ? one : zero; });
        };
        const ToyTable training = spelled("yes", "no", "00", "1", "0");
        TrainSettings settings = toySettings("label");
        settings.roles.insert({{"member", Role::Ignored}, {"zip", Role::Ignored}, {"paid", Role::Ignored}});
        const PreparationSteps steps{DeriveStep{"a", "if([member] == 'yes', [x], 0)"},
                                     DeriveStep{"b", "if([zip] == '00662', [z], 0)"}, DeriveStep{"c", "[paid] * [z]"}};
        const TrainResult result = trainWithSteps(training.table(), settings, steps);
        const TrainedModel model = modelFromBytes(modelToBytes(result.model), "model");
        QVERIFY(hasInput(model, "a") && hasInput(model, "b") && hasInput(model, "c"));
        const std::vector<double> expected = predicted(model, training.csv(), 300);
        QCOMPARE(predicted(model, spelled("TRUE", "FALSE", "", "Yes", "No").csv(), 300), expected);
        QCOMPARE(predicted(model, spelled("1", "0", "0", "true", "false").csv(), 300), expected);
    }

    void noStepLeaksTheTarget() {
        const Table table = toy_.table();
        TrainSettings halfIgnored = toySettings("price");
        halfIgnored.roles["near"] = Role::Ignored;
        VERIFY_REFUSED(
            "“far” is derived from the target “price”",
            trainWithSteps(table, halfIgnored, {DeriveStep{"near", "[price] / 2"}, DeriveStep{"far", "[near] + [x]"}}));
        const PreparationSteps steps{DeriveStep{"big", "[x] + [z] > 0"}, DeriveStep{"twice", "2 * [x]"}};
        TrainSettings settings = toySettings("big");
        const TrainResult result = trainWithSteps(table, settings, steps);
        QCOMPARE(result.model.preprocessor().names(), std::vector<std::string>{"colour"});
        QVERIFY(textOf(result.warnings).contains("“z” is set aside. The target “big” is derived from it"));
        settings.roles["z"] = Role::Input;
        QVERIFY(hasInput(trainWithSteps(table, settings, steps).model, "z"));
        settings.roles["twice"] = Role::Input;
        VERIFY_REFUSED("only learn its formula", trainWithSteps(table, settings, steps));

        settings = toySettings("label");
        settings.alsoTargets = {"big"};
        QCOMPARE(trainWithSteps(table, settings, steps).model.preprocessor().names(),
                 std::vector<std::string>{"colour"});
    }

    void everyCommandTakesTheRawFile() {
        const Outcome trained = trainByCli({"--where", "[product] > -1", "--derive", "product=[x] * [z]", "--derive",
                                            "dear=[price] > 300000", "--target", "dear", "--ignore", "label"});
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
        QVERIFY(hasInput(loadModel(model_.toStdString()), "product"));
        const std::vector<QStringList> commands{{"predict", "--out", "-", "--segments", "--reasons", "1"},
                                                {"evaluate", "--test-rows"},
                                                {"explain", "--kind", "masks", "--out", "-"},
                                                {"segments"},
                                                {"slices", "--by", "product"},
                                                {"drift"},
                                                {"counterfactuals", "--want", "1", "--vary", "colour", "--out", "-"},
                                                {"report", "--out", folder_.filePath("report.html")}};
        for (const QStringList& command : commands) {
            const Outcome done = runCli(QStringList{command.front(), model_, table_} + command.mid(1));
            QVERIFY2(done.status == 0, qPrintable(command.front() + done.errors));
        }
        const Outcome unlabelled = runCli({"predict", model_, "-", "--out", "-"},
                                          "x,z,colour,shop,day,weight\n9,-9,red,shop 1,2022-01-09,1\n");
        QVERIFY2(unlabelled.output.contains("weight,prediction,probability_0,probability_1,warning\n9,-9,"),
                 qPrintable(unlabelled.errors));
        const Outcome exported = runCli({"export", model_, "--out", folder_.filePath("toy.onnx")});
        QVERIFY(exported.status != 0 && exported.errors.contains("Derive “product”"));
        QCOMPARE(trainByCli({"--target", "label", "--where", "[x] >"}).status, 2);
    }

    void aModelRefersToItsSecondTable() {
        QVERIFY(QDir(folder_.path()).mkdir("first"));
        const QString shops = folder_.filePath("first/shops.csv");
        writeBytes(shops.toStdString(), shopsCsv(1));
        QCOMPARE(trainByCli({"--target", "label", "--lookup", shops + ":key=shop", "--ignore", "owner"}).status, 0);
        QVERIFY(hasInput(loadModel(model_.toStdString()), "staff"));
        QVERIFY(readBytes(model_.toStdString()).find("Owner1") == std::string::npos);
        const QStringList predict{"predict", model_, table_, "--out", "-"};
        const QString expected = runCli(predict).output;
        QVERIFY(runCli({"predict", model_, table_, "--out", shops}).status != 0);

        QVERIFY(QFile::remove(shops));
        QVERIFY(runCli(predict).errors.contains("shops.csv”, which is not there"));
        writeBytes(folder_.filePath("shops.csv").toStdString(), shopsCsv(1));
        QCOMPARE(runCli(predict).output, expected);
        writeBytes(folder_.filePath("later.csv").toStdString(), shopsCsv(3));
        const Outcome later = runCli(predict + QStringList{"--second-table", folder_.filePath("later.csv")});
        QVERIFY(later.status == 0 && later.output != expected);
    }

    void stepsApplyInTheOrderOfTheirFlags() {
        const QByteArray table = "n,kind\n1,a\n-9,b\n3,b\n";
        QCOMPARE(runCli({"prepare", "-", "--out", "-", "--missing-codes", "n=-9", "--derive", "next=[n] + 1",
                         "--merge-levels", "kind:z=b"},
                        table)
                     .output.remove(QChar(0xFEFF)),
                 "n,kind,next\n1,a,2\n,z,\n3,z,4\n");
    }

    void theCopiedCommandRepeatsTheSteps() {
        const PreparationSteps steps{FilterStep{"-[x] < 1"}, DeriveStep{"it's, odd", "if([colour] = \"red\", [z], 0)"}};
        TrainSettings settings = toySettings("label");
        settings.steps = steps;
        const TrainResult result = trainWithSteps(toy_.table(), settings, steps);
        const ShellCommand command =
            trainCommand({.table = {TableSource::file(table_.toStdString())}, .settings = settings}, toy_.table());
        const Outcome done = runShell("cd '" + folder_.path() + "' && " + QString::fromStdString(command.line));
        QVERIFY2(done.status == 0, qPrintable(done.errors));
        QVERIFY(haveSameWeights(result.model, loadModel(folder_.filePath("model.tsmodel").toStdString())));
    }
};

QTEST_GUILESS_MAIN(PreparedRunsTest)
#include "prepared_runs_test.moc"
