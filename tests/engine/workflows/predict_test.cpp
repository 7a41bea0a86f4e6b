#include "engine/core/atomic_file.h"
#include "engine/workflows/predict/predict.h"
#include "engine/workflows/predict/scored_table.h"
#include "tests/support/full_disk.h"
#include "tests/support/toy_runs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

class PredictTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::optional<TrainedModel> classifier_;
    PredictReport report_;

    std::filesystem::path path(const char* name) const { return folder_.filePath(name).toStdString(); }

    Table exported(const TrainedModel& model, const std::string& csv, const PredictSettings& settings = {},
                   std::size_t batchBytes = TableStream::usualBatchBytes) {
        RunContext context;
        const TableStream table(TableSource::memory("new.csv", csv), {}, context, batchBytes);
        const auto writer = openTableWriter(path("out.csv"));
        report_ = predict(model, table, settings, *writer, context);
        writer->commit();
        return readTable(TableSource::file(path("out.csv"))).table;
    }

    std::string written(const std::vector<std::string>& cells, const WriteSettings& settings) const {
        const auto writer = openTableWriter(path("cells.csv"), settings);
        for (const std::string& cell : cells) {
            writer->text(cell);
        }
        writer->number(0.1F);
        writer->endRow();
        writer->commit();
        return readBytes(path("cells.csv"));
    }

private slots:
    void initTestCase() { classifier_ = trainQuietly({ToyTable(200).table(), toySettings("label")}).model; }

    void theInputComesBackAsTypedInAnyOrder() {
        const Table out = exported(*classifier_, "warning,colour,id,z,x\nhi,red,0042312,0.50,1e-1\n");
        QCOMPARE(out.names(), (std::vector<std::string>{"warning_input", "colour", "id", "z", "x", "prediction",
                                                        "probability_no", "probability_yes", "warning"}));
        QVERIFY(readBytes(path("out.csv")).find("\nhi,red,0042312,0.50,1e-1,") != std::string::npos);
        const Predictions wanted = classifier_->predict(
            classifier_->preprocessor().transform(Table::fromRows({"x", "z", "colour"}, {{"0.1", "0.5", "red"}})));
        QVERIFY(std::abs(out.column("probability_yes").number(0) - wanted(0, 1)) < 1e-6);
        QVERIFY(report_.scores.empty());
    }

    void anOddCellAffectsOnlyItsOwnRow() {
        ToyTable toy(40, 2);
        const std::vector<double> clean = exported(*classifier_, toy.csv()).column("probability_yes").numbers();
        toy.at(0, "x") = "oops";
        toy.at(1, "colour") = "mauve";
        toy.at(2, "z") = "1e9";
        toy.at(3, "x") = "";
        const Table out = exported(*classifier_, toy.csv());
        const std::array words{"oops", "mauve", "far outside", "missing"};
        for (int row = 0; row < out.rows(); ++row) {
            const std::string_view warning = out.column("warning").text(row);
            QVERIFY(row < 4 ? warning.find(words[row]) != warning.npos : warning.empty());
            QVERIFY(row < 4 ? !out.column("probability_yes").isGap(row)
                            : out.column("probability_yes").number(row) == clean[row]);
        }
        QCOMPARE(report_.flaggedRows, 4);

        RunContext context;
        const TableMatch match =
            checkTable(*classifier_, {TableSource::memory("new.csv", toy.csv()), {}, context, 300}, {}, context);
        QCOMPARE(match.warnings().size(), 4);
        QCOMPARE(match.inputs[0].unreadable, 1);
    }

    void aRowScoresTheSameAloneAsInABatch() {
        const std::string csv = ToyTable(60, 3).csv();
        exported(*classifier_, csv);
        const std::string whole = readBytes(path("out.csv"));
        exported(*classifier_, csv, {}, 1);
        QCOMPARE(readBytes(path("out.csv")), whole);
    }

    void theTargetGivesTheScoresOfEvaluate() {
        ToyTable toy(150, 4);
        toy.at(5, "label") = "";
        RunContext context;
        const TableStream table(TableSource::memory("new.csv", toy.csv()), {}, context, 1000);
        const ScoredTable preview = scoreTable(*classifier_, table, {}, context, 200);
        QVERIFY(preview.rows() < 20 && preview.rows() + preview.rowsLeftOut == 150);
        QCOMPARE(preview.report.scoredRows, 149);
        QCOMPARE(*findScore(preview.report.scores, Metric::LogLoss),
                 *findScore(evaluate(*classifier_, toy.table(), {}, context).scores, Metric::LogLoss));
    }

    void theScoresAreWeightedAsInEvaluate() {
        TrainSettings settings = toySettings("price");
        settings.weightColumn = "weight";
        const TrainedModel model = trainQuietly({ToyTable(200).table(), settings}).model;
        ToyTable toy(150, 4);
        RunContext context;
        const Scores wanted = evaluate(model, toy.table(), {}, context).scores;
        *std::ranges::find(toy.names, "weight") = "WEIGHT";
        exported(model, toy.csv(), {}, 1000);
        QCOMPARE(*findScore(report_.scores, Metric::Rmse), *findScore(wanted, Metric::Rmse));
        QCOMPARE(*findScore(evaluate(model, toy.table(), {}, context).scores, Metric::Rmse),
                 *findScore(wanted, Metric::Rmse));

        toy.at(140, "WEIGHT") = "-1";
        QCOMPARE(exported(model, toy.csv(), {}, 1000).rows(), 150);
        QVERIFY(report_.scores.empty() && textOf(report_.warnings).contains("“WEIGHT”"));
    }

    void rowsOfAnUnknownClassArePointedOut() {
        ToyTable toy(40, 4);
        toy.at(5, "label") = "maybe";
        exported(*classifier_, toy.csv());
        QCOMPARE(report_.scoredRows, 39);
        QVERIFY(textOf(report_.warnings).contains("“label”"));
        exported(*classifier_, toy.fill("label", [](int) { return ""; }).csv());
        QCOMPARE(textOf(report_.warnings), "");
    }

    void theWholeTableSettlesASpelling() {
        ToyTable toy(120);
        // By itself, the first batch would be taken for fractions.
        toy.fill("discount", [](int row) { return std::to_string(1 + row / 2) + "%"; });
        const TrainedModel model = trainQuietly({toy.table(), toySettings("price")}).model;
        const std::vector<double> wanted = exported(model, toy.csv()).column("prediction").numbers();
        toy.fill("discount", [](int row) { return std::to_string(1 + row / 2); });
        const Table out = exported(model, toy.csv(), {}, 1);
        QCOMPARE(out.column("prediction").numbers(), wanted);
        QCOMPARE(out.column("discount").text(0), "1");

        RunContext context;
        const TableStream table(TableSource::memory("new.csv", toy.csv()), {}, context, 300);
        const std::vector<Check> checks = checkTable(model, table, {}, context).checks();
        QCOMPARE(checks.size(), 1);
        QVERIFY(exported(model, toy.csv(), {.undone = {checks[0].undoKey}}).column("prediction").numbers() != wanted);
    }

    void aMissingColumnStopsTheJobUntilItIsMapped() {
        const std::string csv = "x,z,color\n0.1,0.2,red\n";
        VERIFY_REFUSED("Is it “color”?", exported(*classifier_, csv));
        QCOMPARE(exported(*classifier_, csv, {{{"colour", "color"}}}).column("warning").text(0), "");
    }

    void aTargetNear300000IsLearnedAndBounded() {
        ToyTable toy(300);
        toy.fill("price", [&](int row) { return std::to_string(300'000 + 100 * std::stod(toy.at(row, "x"))); });
        for (const ModelKind& kind : modelKinds()) {
            TrainSettings settings = toySettings("price", kind.key);
            settings.changes.set("epochs", 20.0);
            settings.undone.insert("leak:x"); // The price follows from x alone.
            const TrainedModel model = trainQuietly({toy.table(), settings}).model;
            const Table out = exported(model, toy.csv(), {.extras = {intervalColumns(model, 0.9)}});
            QVERIFY(*findScore(report_.scores, Metric::RSquared) > 0.5);
            QCOMPARE(out.names().back(), "prediction_high");
            QVERIFY(out.column("prediction_low").number(0) < out.column("prediction_high").number(0));
        }
        QVERIFY_THROWS_EXCEPTION(UsageError, intervalColumns(*classifier_, 0.9));
    }

    void aCategoryWith100000LevelsStaysCheap() {
        std::vector<std::vector<std::string>> rows(200'000);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] = {"c" + std::to_string(row % 2 == 0 ? row / 2 : row % 20), row % 20 == 1 ? "yes" : "no"};
        }
        const Table table = Table::fromRows({"code", "label"}, rows);
        QCOMPARE(table.column("code").levelCount(), 100'000);
        const Preprocessor preprocessor = Preprocessor::fit(table, Rows{0}, allRows(table.rows()));
        QCOMPARE(preprocessor.schema().fields[0].levels, 11);
        QCOMPARE(preprocessor.oddities(0, table.column(0)), std::vector(rows.size(), Oddity::None));
    }

    void noTextBecomesAFormula() {
        const std::vector<std::string> cells{"=1+2", "@home", "-none-", " +a", "-5", "+1.2E+01", "a;=b", "say \"hi\""};
        QCOMPARE(written(cells, {}),
                 "\uFEFF'=1+2,'@home,'-none-,\"' +a\",-5,+1.2E+01,\"a;=b\",\"say \"\"hi\"\"\",0.1\n");
        QCOMPARE(written({"=1+2", "日本語"}, {.delimiter = ';', .raw = true}), "\uFEFF=1+2;日本語;0,1\n");
    }

    void aFullDiskLeavesTheOldFile() {
        for (const char* name : {"old.csv", "old.xlsx"}) {
            writeBytes(path(name), "old");
            const QStringList before = QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden);
            const QString error = errorOf([&] {
                const FullDisk full(20'000);
                const auto writer = openTableWriter(path(name));
                for (int row = 0; row < 5000; ++row) {
                    writer->row(std::array{"row " + std::to_string(row)});
                }
                writer->commit();
            });
            QVERIFY2(error.contains("Cannot write"), qPrintable(error));
            QCOMPARE(readBytes(path(name)), "old");
            QCOMPARE(QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden), before);
        }
    }

    void theInputIsKnownUnderAnotherName() {
        writeBytes(path("input.csv"), "a");
        std::filesystem::create_symlink(path("input.csv"), path("link.csv"));
        VERIFY_REFUSED("is being read", refuseToOverwrite(path("link.csv"), path("input.csv")));
    }
};

QTEST_APPLESS_MAIN(PredictTest)
#include "predict_test.moc"
