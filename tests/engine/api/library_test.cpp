#include <tabscope/tabscope.h>

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cmath>
#include <fstream>

using namespace tabscope::api;
using Texts = std::vector<std::string>;

namespace {

/// The targets `side` and `height` follow from `x` alone.
Table toyTable(int rows) {
    std::vector<double> x;
    std::vector<double> height;
    Texts code;
    Texts day;
    Texts side;
    for (int row = 0; row < rows; ++row) {
        x.push_back(std::sin(row));
        height.push_back(100 + 10 * x.back());
        code.push_back(std::to_string(row % 3));
        day.push_back("2024-03-" + std::to_string(10 + row % 17));
        side.emplace_back(x.back() > 0 ? "up" : "down");
    }
    Table table;
    table.addNumbers("x", x).addCategories("code", code).addCells("day", day);
    return table.addCategories("side", side).addNumbers("height", height);
}

FitOptions quickly(const std::string& model, const std::string& ignored) {
    return {
        .model = model, .preset = "fast", .ignore = {ignored}, .settings = {{"epochs", "15"}, {"batch_size", "32"}}};
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheChoicesOfTheCommandLine() {
        const Table table = toyTable(200);
        FitOptions options = quickly("node", "day");
        options.positive = "down";
        options.loss = "poisson";
        options.monotone = {{"x", "down"}};
        options.alsoTargets = {"height"};
        const Model model = Model::fit(table, "side", options);
        QCOMPARE(model.classes(), Texts({"up", "down"}));
        QCOMPARE(model.targets(), Texts({"side", "height"}));
        QCOMPARE(model.inputs(), Texts({"x", "code"}));
        QVERIFY(errorOf([&] { model.intervals({1}); }).contains("for regression"));

        const Model height = model.forTarget("height");
        QCOMPARE(height.loss(), "poisson");
        const Interval interval = height.intervals({100}).at(0);
        QVERIFY(interval.low > 80 && interval.low < interval.high && interval.high < 120);
        options.model = "tabnet";
        QVERIFY(errorOf([&] { Model::fit(table, "side", options); }).contains("NODE"));
    }

    void undoesACorrection() {
        Table table = toyTable(200);
        Texts outcome(200);
        for (int row = 0; row < 200; ++row) {
            outcome[row] = std::sin(row) > 0 ? "won" : "lost";
        }
        table.addCategories("outcome", outcome);
        FitOptions options = quickly("node", "height");
        QString warnings;
        options.onWarning = [&](const std::string& warning) { warnings += warning.c_str(); };
        QCOMPARE(std::ranges::count(Model::fit(table, "side", options).inputs(), "outcome"), 0);
        QVERIFY2(warnings.contains("(Undo key: leak:outcome)"), qPrintable(warnings));
        options.undo = {"leak:outcome"};
        QCOMPARE(std::ranges::count(Model::fit(table, "side", options).inputs(), "outcome"), 1);
    }

    void classifiesAndKeepsItsModel() {
        const Table table = toyTable(200);
        const Model model = Model::fit(table, "side", quickly("tabnet", "height"));
        QCOMPARE(model.target(), "side");
        QCOMPARE(model.inputs(), Texts({"x", "code", "day"}));
        QCOMPARE(model.classes(), Texts({"down", "up"}));
        QVERIFY(model.evaluate(table).at("accuracy") > 0.9);

        Table fresh;
        fresh.addCells("day", {"2024-03-11", "2024-03-12"}).addNumbers("x", {0.9, -0.9}).addNumbers("code", {1, 7});
        const Predictions predictions = model.predict(fresh);
        QCOMPARE(predictions.labels, Texts({"up", "down"}));
        QVERIFY(predictions.values.empty() && predictions.probabilities[0][1] > 0.5);
        QCOMPARE(model.check(fresh).size(), 1U); // The code 7.

        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("model").toStdString();
        model.save(path);
        QCOMPARE(Model::load(path).predict(fresh).probabilities, predictions.probabilities);
        model.exportOnnx(path, true);
        QVERIFY(errorOf([&] { Model::load(path); }).contains("model"));

        std::ofstream(path) << "x;code;day\n0,9;1;2024-03-11\n-0,9;7;2024-03-12\n";
        QCOMPARE(model.predict(Table::read(path)).probabilities, predictions.probabilities);
        QVERIFY(model.predict(toyTable(0)).labels.empty());
    }

    void regressesAndRanksColumns() {
        const Table table = toyTable(200);
        const Model model = Model::fit(table, "height", quickly("node", "side"));
        QVERIFY(model.classes().empty());
        const Predictions predictions = model.predict(table);
        QVERIFY(predictions.labels.empty() && predictions.values.size() == table.rows());
        QVERIFY(std::abs(predictions.values[1] - (100 + 10 * std::sin(1))) < 2);
        const std::vector<ColumnImportance> importance = model.importance(table);
        QCOMPARE(importance.front().column, "x");
        QVERIFY(std::abs(importance[0].share + importance[1].share + importance[2].share - 1) < 1e-6);
    }

    void warnsAndStops() {
        Table table = toyTable(100);
        table.addNumbers("constant", std::vector<double>(100, 1));
        FitOptions options = quickly("tabnet", "height");
        options.settings = {{"epochs", "1000000"}, {"patience", "0"}};
        QString warnings;
        options.onWarning = [&](const std::string& warning) { warnings += warning.c_str(); };
        options.onProgress = [](double /*done*/) { return false; };
        QCOMPARE(Model::fit(table, "side", options).predict(table).labels.size(), 100U);
        QVERIFY2(warnings.contains("constant"), qPrintable(warnings));

        options.onProgress = [](double /*done*/) -> bool { throw std::domain_error("enough"); };
        QVERIFY_THROWS_EXCEPTION(std::domain_error, Model::fit(table, "side", options));
    }

    void errorsNameTheirCause() {
        Table table = toyTable(30);
        const auto fitting = [&](const FitOptions& options) {
            return errorOf([&] { Model::fit(table, "side", options); });
        };
        QVERIFY(fitting({.model = "forest"}).contains("forest"));
        QVERIFY(fitting({.preset = "slow"}).contains("fast, balanced, readable, best, paper"));
        QVERIFY(fitting({.task = "ranking"}).contains("ranking"));
        QVERIFY(fitting({.ignore = {"hieght"}}).contains("height"));
        QVERIFY(fitting({.settings = {{"epochs", "-1"}}}).contains("epochs"));
        QVERIFY(errorOf([] { Model::fit(Table(), "side"); }).contains("side"));
        QVERIFY(errorOf([] { Table::read("absent.csv"); }).contains("absent.csv"));
        QVERIFY(errorOf([&] { table.addNumbers("short", {1}); }).contains("the table has 30"));
        QVERIFY(errorOf([&] { table.addNumbers("x", std::vector<double>(30)); }).contains("already in use"));
        QCOMPARE(table.columns().size(), 5U);
        const Model model = Model::fit(table, "side", quickly("tabnet", "height"));
        QVERIFY(errorOf([&] { model.predict(Table().addNumbers("x", {1})); }).contains("code"));
    }
};

QTEST_APPLESS_MAIN(LibraryTest)
#include "library_test.moc"
