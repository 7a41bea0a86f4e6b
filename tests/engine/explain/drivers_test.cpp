#include "engine/core/digit_groups.h"
#include "engine/plots/amount_text.h"
#include "engine/plots/classifier_plots.h"
#include "engine/plots/effect_plots.h"
#include "engine/workflows/explain/drivers.h"
#include "engine/workflows/report/report.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace tabscope;
using namespace tabscope::test;

namespace {

/// A model of a table's numbers whose effects are known.
class KnownModel : public Predictor {
public:
    using Formula = std::function<float(std::span<const Cell> row)>;

    KnownModel(const Table& table, Formula formula)
        : table_(table), inputs_(table.rows(), table.columnCount()), formula_(std::move(formula)) {
        for (int column = 0; column < table.columnCount(); ++column) {
            const Column& cells = table.column(column);
            for (int row = 0; row < table.rows(); ++row) {
                const double value = cells.isNumeric() ? cells.number(row) : cells.level(row);
                inputs_.row(row)[column].value = static_cast<float>(value);
            }
        }
    }

    Matrix outputs(const Inputs& inputs, RowSpan rows) const override {
        return Matrix::NullaryExpr(std::ssize(rows), 1,
                                   [&](Eigen::Index row) { return formula_(inputs.row(rows[row])); });
    }

    std::vector<ColumnDriver> drivers() const {
        Subject subject{.schema = {.columns = table_.columnCount()}, .members = {this}, .operationsPerRow = 1};
        for (int column = 0; column < table_.columnCount(); ++column) {
            subject.schema.fields.push_back({.column = column});
        }
        subject.combine = [](std::span<const Matrix> outputs) -> Predictions { return outputs[0].cast<double>(); };
        RunContext context;
        return measureDrivers(subject, {table_, allRows(table_.rows()), inputs_}, std::array{0}, context);
    }

    std::string ruleOf(const ColumnDriver& driver) const {
        return Rule{{driver.values.condition}}.describe(table_).text();
    }

private:
    Table table_;
    Inputs inputs_;
    Formula formula_;
};

/// Its plans are levels 0 to 2, and `copy` nearly repeats `months`.
Table customers(int rows) {
    Random random(1);
    std::vector<std::vector<std::string>> cells;
    cells.reserve(rows);
    for (int row = 0; row < rows; ++row) {
        const int months = random.below(60);
        cells.push_back({std::array{"Annual", "Monthly", "Trial"}.at(random.below(3)), std::to_string(months),
                         std::to_string(months + random.below(2))});
    }
    return Table::fromRows({"plan", "months", "copy"}, cells);
}

std::vector<Driver> driversOn(const TrainedModel& model, const Table& table, std::optional<int> chosenClass = {}) {
    RunContext context;
    return findDrivers(prepareExplanation(model, table, {}, context), context, chosenClass);
}

} // namespace

class DriversTest : public QObject {
    Q_OBJECT
private slots:
    void knownEffectsAreFoundWithTheirSizeAndAColumnThatIsOnlyCorrelatedIsNot() {
        const KnownModel model(customers(1200), [](std::span<const Cell> row) {
            return (row[0].value == 1 ? 30.0F : 0.0F) + (row[1].value < 10 ? 12.0F : 0.0F);
        });
        const std::vector<ColumnDriver> drivers = model.drivers();
        QCOMPARE(drivers.size(), 2U);
        QCOMPARE(model.ruleOf(drivers[0]), "plan is Monthly");
        QVERIFY(std::abs(drivers[0].effect - 30) < 1e-6);
        QCOMPARE(model.ruleOf(drivers[1]), "months < 10");
        QVERIFY(std::abs(drivers[1].effect - 12) < 1e-6);
    }

    void aLevelThatLowersThePredictionHasANegativeEffect() {
        const KnownModel model(customers(600), [](std::span<const Cell> row) { return row[0].value == 2 ? -5.0F : 0; });
        const std::vector<ColumnDriver> drivers = model.drivers();
        QCOMPARE(model.ruleOf(drivers.at(0)), "plan is Trial");
        QVERIFY(std::abs(drivers[0].effect + 5) < 1e-6);
    }

    void groupsCoverTheRowsAndNoNamedOneIsSmall() {
        Random random(2);
        for (int trial = 0; trial < 200; ++trial) {
            const int spread = 1 + random.below(200);
            const std::string prefix = trial % 2 == 0 ? "" : "level ";
            std::vector<std::vector<std::string>> cells(1 + random.below(300));
            std::ranges::generate(cells, [&] {
                const int value = random.below(spread) * random.below(3);
                return std::vector{random.below(10) == 0 ? std::string() : prefix + std::to_string(value)};
            });
            const Table table = Table::fromRows({"x"}, cells);
            Rows covered;
            for (const ValueGroup& group : groupValues(table, 0, allRows(table.rows()))) {
                covered.insert(covered.end(), group.rows.begin(), group.rows.end());
                const auto holds = [&](int row) { return group.condition.holdsFor(table.column(0), row); };
                if (group.kind != ValueGroup::Kind::Others) {
                    QVERIFY(std::ssize(group.rows) >= fewestRowsInValueGroup);
                    QCOMPARE(std::ranges::count_if(allRows(table.rows()), holds), std::ssize(group.rows));
                }
            }
            std::ranges::sort(covered);
            QCOMPARE(covered, allRows(table.rows()));
        }
    }

    void aTrainedModelsDriverIsWordedWithItsEvidenceAndReachesTheReport() {
        ToyTable toy(600);
        toy.fill("label", [&](int row) -> std::string { return toy.at(row, "colour") == "red" ? "yes" : "no"; });
        toy.at(0, "label") = toy.at(0, "label") == "yes" ? "no" : "yes";
        TrainSettings settings = toySettings("label");
        settings.undone = {"leak:colour"};
        const TrainedModel model = trainQuietly({toy.table(), settings}).model;
        const Driver first = driversOn(model, toy.table()).at(0);
        QVERIFY(first.sentence.text().starts_with("colour is red: the chance that label is yes is "));
        QVERIFY(first.sentence.text().ends_with(" points higher."));
        QVERIFY(first.actualWith.value_or(0) > 0.99 && first.actualWithout.value_or(1) < 0.01);
        QVERIFY(std::abs(driversOn(model, toy.table(), 0).at(0).effect + first.effect) < 1e-6);
        QVERIFY(driversOn(model, ToyTable(9).table()).empty());

        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("report.html").toStdString();
        RunContext context;
        writeReport({.model = model, .table = toy.table()}, path, context);
        const std::string report = readBytes(path);
        QVERIFY(report.find("colour is red") < report.find(">Importance<"));
    }

    void figuresAreRoundedAndGroupedForReading() {
        const auto read = [](const Message& message) {
            return withCountsSpelled(message, [](long long count) { return withCommas(std::to_string(count)); }).text();
        };
        QCOMPARE(read(plots::amountText(-1'234'567.8)), "-1,230,000");
        QCOMPARE(read(Message::tr("%1 in %2").with(plots::amountText(999), "2024")), "999 in 2024");
        QCOMPARE(withCommas("12345.6789"), "12,345.6789");
        QCOMPARE(plots::pointsText(0.1654), "16.5");
    }

    void precisionAndRecallComeFromTheMatrixWithTheLargestClassFirst() {
        const std::vector<Message> classes{Message::verbatim("a"), Message::verbatim("b"), Message::verbatim("c")};
        const plots::Bars bars =
            plots::precisionAndRecallBars({.rowLabels = classes, .values = {{1, 1, 0}, {0, 0, 0}, {3, 0, 5}}});
        QCOMPARE(bars.labels, (std::vector{classes[2], classes[0]}));
        QCOMPARE(bars.series[0].values, (std::vector{1.0, 0.25}));
        QCOMPARE(bars.series[1].values, (std::vector{0.625, 0.5}));
    }

    void theSumOfMinorColumnsNeverOutgrowsTheLargestOne() {
        plots::Bars waterfall{.style = plots::BarStyle::Waterfall, .series = {{}}};
        for (int column = 0; column < 80; ++column) {
            waterfall.labels.push_back(Message::count(column));
            waterfall.series[0].values.push_back(100.0 / (column + 2));
        }
        const std::vector<double>& all = waterfall.series[0].values;
        const std::vector<double> shown = plots::withMinorLinesSummed(waterfall, 10).series[0].values;
        QVERIFY(shown.size() < all.size() && shown.back() <= shown.front() / 2);
        QCOMPARE(std::accumulate(shown.begin(), shown.end(), 0.0), std::accumulate(all.begin(), all.end(), 0.0));
        QCOMPARE(plots::withMinorLinesSummed(waterfall, 80).lineCount(), 80);
    }
};

QTEST_GUILESS_MAIN(DriversTest)
#include "drivers_test.moc"
