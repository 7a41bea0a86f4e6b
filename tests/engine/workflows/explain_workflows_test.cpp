#include "engine/formats/samples.h"
#include "engine/formats/table_writer.h"
#include "engine/workflows/explain/explain_parts.h"
#include "engine/workflows/predict/reasons.h"
#include "engine/workflows/train/train.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;

namespace {

TrainResult trainSmall(const Table& table, const std::string& target, const std::string& model, Options changes = {}) {
    changes.set("members", 2.0);
    changes.set("epochs", 20.0);
    RunContext context;
    return train({.table = table, .settings = {.target = target, .model = model, .preset = "fast", .changes = changes}},
                 context);
}

/// The table with one column's cells in another order.
Table withShuffled(const Table& table, const std::string& name) {
    Rows order = allRows(table.rows());
    Random(1).shuffle(order);
    return table.with(table.indexOf(name), table.select(order).column(name));
}

double sumFrom(const Table& table, int row, int firstColumn) {
    double sum = 0;
    for (int column = firstColumn; column < table.columnCount(); ++column) {
        sum += std::stod(std::string(table.column(column).text(row)));
    }
    return sum;
}

} // namespace

class ExplainWorkflowsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        penguins_ = readTable(sampleSource("penguins")).table;
        const Options stacked{{"layers", 2.0}, {"trees", 16.0}, {"depth", 3.0}};
        runs_.emplace("tabnet", trainSmall(penguins_, "species", "tabnet"));
        runs_.emplace("node", trainSmall(penguins_, "species", "node", stacked));
        runs_.emplace("regression", trainSmall(penguins_, "body_mass_g", "tabnet"));
    }

    void masksHaveALineForTheAggregateAndEachStep() {
        const auto data = prepare("tabnet", Rows{4, 200});
        const int steps = data->subject.members.front()->attentionSteps();
        const Table masks = written([&](TableWriter& writer) { writeMasks(*data, true, writer, context_); });
        QCOMPARE(masks.rows(), 2 * (1 + 2 * steps));
        QCOMPARE(masks.column("row").text(masks.rows() - 1), "201");
        QCOMPARE(masks.column("member").text(0), "all");
        QCOMPARE(masks.column("step").text(0), "aggregate");
        for (int line = 0; line < masks.rows(); ++line) {
            QVERIFY(std::abs(sumFrom(masks, line, 4) - 1) < 1e-4);
        }
        // The aggregate can be rebuilt from the other lines.
        const Column weight = masks.column("weight").as(ColumnType::Number);
        const Column mask = masks.column("bill_length_mm").as(ColumnType::Number);
        double aggregate = 0;
        for (int member = 0; member < 2; ++member) {
            double weighted = 0;
            double total = 0;
            for (int line = 1 + member * steps; line <= (member + 1) * steps; ++line) {
                weighted += weight.number(line) * mask.number(line);
                total += weight.number(line);
            }
            aggregate += weighted / total / 2;
        }
        QVERIFY(std::abs(aggregate - mask.number(0)) < 1e-5);
    }

    void importanceIsSortedAndSumsToOne() {
        for (const auto& [name, run] : runs_) {
            const auto data = prepare(name);
            const Table table = written([&](TableWriter& writer) { writeImportance(*data, writer, context_); });
            const std::vector<double> shares = table.column("importance").numbers();
            QCOMPARE(table.rows(), data->subject.columns());
            QVERIFY(std::ranges::is_sorted(shares, std::greater()));
            QVERIFY(std::abs(std::accumulate(shares.begin(), shares.end(), 0.0) - 1) < 1e-9);
        }
    }

    void contributionsAddUpAndIgnoreTheOtherRows() {
        for (const auto& [name, run] : runs_) {
            const auto contributions = [&](const ExplainData& data) {
                return written([&](TableWriter& writer) { writeContributions(data, {}, 0, writer, context_); });
            };
            const auto data = prepare(name, Rows{0, 3, 150, 300}); // The second has gaps.
            const Table together = contributions(*data);
            const Table alone = contributions(*prepare(name, Rows{150}));
            for (int column = 0; column < together.columnCount(); ++column) {
                QCOMPARE(together.column(column).text(2), alone.column(column).text(0));
            }
            for (int row = 0; row < together.rows(); ++row) {
                const double output = together.column("output").number(row);
                QCOMPARE(output, data->predictions.row(row).maxCoeff());
                QVERIFY(std::abs(together.column("base").number(row) + sumFrom(together, row, 3) - output) < 1e-8);
            }
        }
    }

    void reasonsAreTheLargestContributions() {
        const auto data = prepare("regression", Rows{0, 200});
        const ExtraColumns reasons = reasonColumns(data->model, 99);
        const Table table = written([&](TableWriter& writer) {
            writer.row(reasons.names);
            reasons.prepare({data->table, data->tableRows, data->inputs, data->predictions}, context_)(1, writer);
            writer.endRow();
        });
        const Eigen::VectorXd values = explainRow(*data, 1, {}, {}).contributions.values;
        const int second = largestFirst(values.cwiseAbs())[1];
        QCOMPARE(table.columnCount(), 2 * data->subject.columns());
        QCOMPARE(table.column("reason_2").text(0), data->table.column(second).name());
        QCOMPARE(std::stof(std::string(table.column("reason_2_contribution").text(0))),
                 static_cast<float>(values[second]));
    }

    void aClassIsFoundByItsLabel() {
        QCOMPARE(classNamed(runs_.at("tabnet").model, "gentoo"), 2);
        QVERIFY_THROWS_EXCEPTION(UsageError, classNamed(runs_.at("tabnet").model, "Emperor"));
        QVERIFY_THROWS_EXCEPTION(UsageError, classNamed(runs_.at("regression").model, "Gentoo"));
    }

    void anEditActsAsTheSameValueInAFile() {
        const auto data = prepare("tabnet");
        const int column = data->table.indexOf("bill_length_mm");
        const RowExplanation edited =
            explainRow(*data, 0, {{column, std::string(data->table.column(column).text(300))}}, 1);

        Rows swapped = allRows(penguins_.rows());
        swapped[0] = 300;
        const Table file =
            penguins_.with(penguins_.indexOf("bill_length_mm"), penguins_.select(swapped).column("bill_length_mm"));
        const RowExplanation read = explainRow(prepareExplanation(data->model, file, {}, context_), 0, {}, 1);
        QCOMPARE(edited.contributions.output, read.contributions.output);
        QVERIFY(edited.masks.aggregate == read.masks.aggregate);
        QVERIFY(edited.contributions.output != data->predictions(0, 1));
        QCOMPARE(explainRow(*data, 0, {{column, "long"}}, 1).oddities[column], Oddity::Unreadable);
    }

    void filtersCombine() {
        const auto data = prepare("tabnet");
        const int island = data->table.indexOf("island");
        const int sex = data->table.indexOf("sex");
        const int mass = data->table.indexOf("body_mass_g");
        QCOMPARE(filterRows(*data, {.actualClass = 1}, {}).size(), 68U);
        QCOMPARE(filterRows(*data, {.actualClass = 0, .column = island, .level = 1}, {}).size(), 56U);
        QCOMPARE(filterRows(*data, {.column = sex, .level = -1}, {}).size(), 11U);
        QCOMPARE(filterRows(*data, {.column = mass, .numbers = {.low = 6000}}, {}).size(), 4U);
        QCOMPARE(std::ssize(filterRows(*data, {.output = {.low = 0.5}}, 2)),
                 (data->predictions.col(2).array() >= 0.5).count());
        for (const int row : filterRows(*data, {.errorsOnly = true}, {})) {
            QVERIFY(data->predicted(row) != data->actual[row]);
        }
        QCOMPARE(filterRows(*prepare("regression"), {.errorsOnly = true}, {}).size(), 35U);
    }

    void sortingKeepsEachRowWithItsMasks() {
        ExploreRequest request{.data = prepare("tabnet"), .member = 1};
        const Masks masks = MaskReader(request.data->subject).read(request.data->inputs, allRows(request.data->rows()));
        const Exploration first = explore(request, nullptr, context_);
        request.filter.actualClass = 0;
        for (int key = 0; key <= static_cast<int>(SortKey::Value); ++key) {
            request.sort = {.key = static_cast<SortKey>(key), .column = request.data->table.indexOf("body_mass_g")};
            const Exploration sorted = explore(request, &first, context_);
            QCOMPARE(sorted.maskStore, first.maskStore);
            QCOMPARE(sorted.rows.size(), 152U);
            for (int position = 0; position < std::ssize(sorted.rows); ++position) {
                QCOMPARE(sorted.aggregate->at(position, 2), masks.aggregate(sorted.rows[position], 2));
                QCOMPARE(sorted.steps[1]->at(position, 2),
                         masks.members[1].attention.masks[1](sorted.rows[position], 2));
            }
        }
        const Rows byMass = explore(request, &first, context_).rows;
        QCOMPARE(penguins_.column("body_mass_g").number(byMass.front()), 2850);
        QCOMPARE(byMass.back(), 3); // It has no mass.
        request.filter = {.output = {.low = 2}};
        QVERIFY(explore(request, &first, context_).rows.empty());
    }

    void aColumnIsPlottedOverItsOwnValues() {
        const Exploration exploration = explore({.data = prepare("regression")}, nullptr, context_);
        const Table& table = exploration.data().table;
        const ColumnExplanation sex = explainColumn(exploration, table.indexOf("sex"), context_);
        QCOMPARE(sex.dependence.levels, (std::vector<std::string>{"female", "male", ""}));
        QVERIFY(sex.dependence.y[1] > sex.dependence.y[0]);
        const ColumnExplanation flipper = explainColumn(exploration, table.indexOf("flipper_length_mm"), context_);
        QCOMPARE(flipper.attention.x.size(), 342U);
        QCOMPARE(flipper.dependence.x.front(), 172);
        QCOMPARE(flipper.dependence.x.back(), 231);
    }

    void onlyTreesHaveLayersAndChoices() {
        const auto data = prepare("node");
        const Table choices = written([&](TableWriter& writer) { writeChoices(*data, writer); });
        QCOMPARE(choices.rows(), 2 * 2 * 3);
        QVERIFY(std::abs(sumFrom(choices, 4, 3) - 1) < 1e-4);
        QCOMPARE(choices.column("earlier_layers").number(0), 0);
        const ForestExplanation forest = explainForest(*data, 1);
        QCOMPARE(forest.roles[0].importance + forest.roles[1].importance, 1.0);
        QCOMPARE(forest.roles[0].share + forest.roles[1].share, 1.0);
        QCOMPARE(explainTree(*data, 1, forest, 1, 5).leaves.rows(), 8);
        QVERIFY_THROWS_EXCEPTION(UsageError,
                                 written([&](TableWriter& writer) { writeChoices(*prepare("tabnet"), writer); }));
    }

    void shuffledLabelsAreUntrustworthy() {
        const Table shuffled = withShuffled(penguins_, "species");
        for (const char* model : {"tabnet", "node"}) {
            const TrainResult run = trainSmall(shuffled, "species", model);
            // Also on the rows that it has learned by heart.
            for (const Rows& rows : {run.split.test, run.split.training}) {
                const TrustReport report =
                    checkTrust(prepareExplanation(run.model, shuffled, {.rows = rows}, context_), context_);
                QCOMPARE(report.level(), TrustLevel::Untrustworthy);
                QCOMPARE(report.remark.empty(), rows == run.split.test);
            }
            const TrustReport honest = checkTrust(*prepare(model, runs_.at(model).split.test), context_);
            QVERIFY(honest.checks.front().outcome != CheckOutcome::Failed);
        }
    }

private:
    std::shared_ptr<const ExplainData> prepare(const std::string& run, const std::optional<Rows>& rows = {}) {
        return std::make_shared<ExplainData>(
            prepareExplanation(runs_.at(run).model, penguins_, {.rows = rows}, context_));
    }

    Table written(const std::function<void(TableWriter&)>& write) {
        const std::string path = folder_.filePath("out.csv").toStdString();
        const auto writer = openTableWriter(path);
        write(*writer);
        writer->commit();
        return readTable(TableSource::file(path), {.header = true, .keepAllRows = true}).table;
    }

    Table penguins_;
    std::map<std::string, TrainResult> runs_;
    RunContext context_;
    QTemporaryDir folder_;
};

QTEST_APPLESS_MAIN(ExplainWorkflowsTest)
#include "explain_workflows_test.moc"
