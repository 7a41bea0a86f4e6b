#include "engine/core/number_text.h"
#include "engine/project/project.h"
#include "engine/store/model_file.h"
#include "engine/workflows/decide/counterfactuals.h"
#include "engine/workflows/predict/predict.h"
#include "tests/app/support/program.h"
#include "tests/support/toy_runs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cmath>
#include <functional>

using namespace tabscope;
using namespace tabscope::test;

namespace {

Outcome run(const QString& line) {
    return runCli(QProcess::splitCommand(line));
}

QJsonDocument jsonOf(const QString& line) {
    return QJsonDocument::fromJson(run(line + " --json").output.toUtf8());
}

/// The table that a command writes.
Table tableOf(const QString& line) {
    const Outcome outcome = run(line + " --out out.csv");
    if (outcome.status != 0) {
        throw std::runtime_error(outcome.errors.toStdString());
    }
    return readTable(TableSource::file("out.csv")).table;
}

Predictions predictionsOf(const TrainedModel& model, const Table& table) {
    return model.predict(model.preprocessor().transform(table));
}

/// With an `id`, and with `x` as a whole number from about 20 to 80.
ToyTable customers(int rows, std::uint64_t seed) {
    ToyTable toy(rows, seed);
    toy.fill("x", [&](int row) { return fixedText(50 + 10 * std::stod(toy.at(row, "x")), 0); });
    return toy.fill("id", [](int row) { return "00" + std::to_string(row); });
}

void saveModelFor(const std::string& target) {
    TrainSettings settings = toySettings(target);
    settings.roles["id"] = Role::Ignored;
    settings.changes.set("epochs", 12.0);
    saveModel(trainQuietly({customers(600, 1).table(), settings}).model, target + ".tsmodel");
}

} // namespace

/// Whom to act on, where a model fails and what would change its answer, from the command line.
class DecisionCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(folder_.path()));
        for (const char* target : {"label", "grade", "price"}) {
            saveModelFor(target);
        }
        writeBytes("new.csv", customers(400, 2).csv());
        writeBytes("few.csv", customers(30, 3).csv());
    }

    void costsSetTheThresholdAndStayWithTheModelAndTheProject() {
        const QJsonDocument trained =
            jsonOf("train new.csv --target label --ignore grade --ignore price --preset fast --set members=2 "
                   "--set epochs=2 --cost-false-positive 1 --cost-false-negative 9 --out costs.tsmodel "
                   "--project costs.tabscope");
        const TrainedModel model = loadModel("costs.tsmodel");
        QVERIFY(model.stakes() == Stakes({.costs = ErrorCosts{1, 9}}));
        QCOMPARE(model.threshold(), trained["threshold"].toDouble());
        QVERIFY(model.threshold() < 0.5);

        ProjectContents contents;
        const Stakes capacity{.capacity = Capacity{1, 5}};
        const auto project = Project::open("costs.tabscope", contents);
        QVERIFY(contents.runs.at(0).recipe.settings.stakes == model.stakes());
        project->setThreshold(contents.runs[0].id, 0.75, capacity);
        std::filesystem::copy_file("costs.tabscope", "copy.tabscope");
        ProjectContents copy;
        Project::open("copy.tabscope", copy);
        const TrainedModel reopened = copy.runs.at(0).result.value().model;
        QVERIFY(reopened.stakes() == capacity && reopened.threshold() == 0.75);
    }

    void gainsFollowNewStakesAndCanSaveThem() {
        const QJsonDocument gains = jsonOf("gains label.tsmodel new.csv --capacity 1/4 --out quarter.tsmodel");
        QVERIFY(std::abs(gains["at_threshold"]["share"].toDouble() - 0.25) < 0.1);
        QVERIFY(gains["deciles"][0]["lift"].toDouble() > 1.5 && gains["deciles"][9]["cumulative"]["gain"] == 1);
        QCOMPARE(loadModel("quarter.tsmodel").threshold(), gains["threshold"].toDouble());
        QVERIFY(
            run("gains label.tsmodel new.csv --cost-false-negative 3").output.contains("compared with acting on all"));
        for (const char* refused : {"price.tsmodel new.csv", "label.tsmodel new.csv --capacity 5/4",
                                    "label.tsmodel new.csv --cost-false-positive nan"}) {
            QCOMPARE(run(QString("gains ") + refused).status, 2);
        }
    }

    void theTopRowsAreTheBestOfAllBatches() {
        std::vector<double> all = tableOf("predict label.tsmodel new.csv").column("probability_yes").numbers();
        std::ranges::sort(all, std::greater());
        all.resize(25);
        RunContext context;
        const TableStream inBatches(TableSource::file("new.csv"), {}, context, 2000);
        const auto writer = openTableWriter("top.csv");
        predict(loadModel("label.tsmodel"), inBatches, {.top = TopRows{25, 1}}, *writer, context);
        writer->commit();
        QCOMPARE(tableOf("predict label.tsmodel new.csv --top 25").column("probability_yes").numbers(), all);
        QCOMPARE(readBytes("top.csv"), readBytes("out.csv"));

        QCOMPARE(tableOf("predict label.tsmodel few.csv --top 1000").rows(), 30);
        QVERIFY(std::ranges::is_sorted(tableOf("predict price.tsmodel new.csv --top 9").column("prediction").numbers(),
                                       std::greater()));
        QVERIFY(run("predict grade.tsmodel new.csv --top 9 --out -").errors.contains("--class"));
        QVERIFY(tableOf("predict grade.tsmodel new.csv --top 9 --class a").column("prediction").text(8) == "a");
    }

    void theTopRowsHaveReasonsAndTheChosenColumns() {
        const Table top = tableOf("predict label.tsmodel new.csv --top 3 --why 1 --reasons 1 --keep id --keep x");
        QCOMPARE(top.names(), (std::vector<std::string>{"id", "x", "prediction", "probability_no", "probability_yes",
                                                        "warning", "reason_1", "reason_1_contribution", "why_1"}));
        QVERIFY(top.column("id").text(0).starts_with("00") && top.column("reason_1").text(0) == "x");
        QCOMPARE(std::string(top.column("why_1").text(0)),
                 "x is " + std::string(top.column("x").text(0)) + ", which raises the chance that label is yes");
        QVERIFY(run("predict label.tsmodel new.csv --keep colur --out -").errors.contains("“colour”"));
    }

    void slicesAreFoundOnlyWhereTheModelFails() {
        ToyTable toy = customers(3000, 4);
        const Predictions own = predictionsOf(loadModel("label.tsmodel"), toy.table());
        Random random(1);
        toy.fill("label", [&](int row) { return random.uniform() < own(row, 1) ? "yes" : "no"; });
        writeBytes("drawn.csv", toy.csv());
        QCOMPARE(jsonOf("slices label.tsmodel drawn.csv")["slices"], QJsonValue(QJsonArray()));

        int planted = 0;
        for (int row = 0; row < std::ssize(toy.rows); ++row) {
            if (toy.at(row, "colour") == "red" && std::stoi(toy.at(row, "x")) >= 51) {
                toy.at(row, "label") = toy.at(row, "label") == "yes" ? "no" : "yes";
                ++planted;
            }
        }
        writeBytes("planted.csv", toy.csv());
        const QJsonDocument found = jsonOf("slices label.tsmodel planted.csv");
        const QJsonValue worst = found["slices"][0];
        QCOMPARE(worst["rule"].toString(), "x ≥ 51 and colour is red");
        QCOMPARE(worst["columns"].toArray(), QJsonArray({"x", "colour"}));
        QCOMPARE(worst["rows"].toInt(), planted);
        QVERIFY(worst["metrics"]["log_loss"].toDouble() > found["all"]["metrics"]["log_loss"].toDouble());

        QCOMPARE(run("report label.tsmodel planted.csv --out report.html").status, 0);
        const QString report = QString::fromStdString(readBytes("report.html"));
        QVERIFY(report.contains("x ≥ 51 and colour is red") && report.contains("Cumulative gains"));
    }

    void theGroupsOfAnyColumnDivideAllRows() {
        ToyTable toy = customers(400, 2);
        toy.at(0, "shop") = toy.at(1, "z") = "";
        writeBytes("gaps.csv", toy.csv());
        for (const QString model : {"label", "grade", "price"}) {
            for (const QString column : {"shop", "z", "day", "weight", "id"}) {
                int rows = 0;
                for (const auto group :
                     jsonOf(QString("slices %1.tsmodel gaps.csv --by %2").arg(model, column))["slices"].toArray()) {
                    rows += group.toObject()["rows"].toInt();
                }
                QCOMPARE(rows, 400);
            }
        }
        const QString text = run("slices label.tsmodel gaps.csv --by weight").output;
        QVERIFY(text.contains("weight is 3") && text.contains("Selection rate") && text.contains("All rows"));
        QCOMPARE(run("slices label.tsmodel gaps.csv --by nothing").status, 1);
    }

    void counterfactualsGiveTheClassAndStayPlausible() {
        const TrainedModel model = loadModel("grade.tsmodel");
        const Table before = readTable(TableSource::file("few.csv")).table;
        const Table after = tableOf("counterfactuals grade.tsmodel few.csv --want c --vary x --vary colour");
        const Predictions old = predictionsOf(model, before);
        const Predictions now = predictionsOf(model, after);
        const ColumnSummary range = customers(600, 1).table().column("x").summary();
        QCOMPARE(after.names().back(), "changed");
        QVERIFY(after.column("x").summary().wholeNumbers && after.column("colour").levelCount() == 3);
        for (int row = 0; row < before.rows(); ++row) {
            int changed = 0;
            for (const Column& column : before.columns()) {
                const bool differs = column.text(row) != after.column(column.name()).text(row);
                QVERIFY(!differs || column.name() == "x" || column.name() == "colour");
                changed += differs ? 1 : 0;
            }
            QCOMPARE(after.column("changed").number(row), changed);
            QCOMPARE(model.target().predictedLabel(now, row, 0.5), "c");
            QCOMPARE(changed == 0, model.target().predictedLabel(old, row, 0.5) == "c");
            const double x = after.column("x").number(row);
            QVERIFY(changed == 0 || (x >= range.min && x <= range.max));
        }
    }

    void aRowThatNoChangeHelpsIsLeftAsItIs() {
        writeBytes("hopeless.csv", "x,z,colour,id\n20,0,red,a\n");
        const Outcome outcome = run("counterfactuals label.tsmodel hopeless.csv --want yes --vary colour id --out -");
        QVERIFY(outcome.output.endsWith("20,0,red,a,\n"));
        QVERIFY(outcome.errors.contains("does not use the column “id”"));
        for (const char* refused :
             {"label.tsmodel few.csv --want maybe --vary x", "price.tsmodel few.csv --want 1 --vary x",
              "label.tsmodel few.csv --want yes --vary id"}) {
            QCOMPARE(run(QString("counterfactuals %1 --out -").arg(refused)).status, 2);
        }
    }

    void aCounterfactualKeepsTheFilesDecimalMarkAndCanBeCancelled() {
        const TrainedModel model = trainQuietly({ToyTable(400).table(), toySettings("label")}).model;
        const Table table = Table::fromRows({"x", "z", "colour"}, {{"-1,75", "0", "green"}});
        const CounterfactualFinder finder(model, table, {.wantedClass = 1, .vary = {"x"}});
        RunContext context;
        const Counterfactual answer = finder.find(0, context);
        QVERIFY(answer.edits.size() == 1 && answer.edits[0].text.find('.') == std::string::npos);
        const Table changed =
            Table::fromRows({"x", "z", "colour"}, {{answer.edits[0].text, "0", "green"}, {"0,5", "1", "red"}});
        QCOMPARE(predictionsOf(model, changed)(0, 1), answer.after);
        QVERIFY(answer.before < model.threshold() && answer.after >= model.threshold());
        context.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, finder.find(0, context));
    }
};

QTEST_GUILESS_MAIN(DecisionCommandsTest)
#include "decision_commands_test.moc"
