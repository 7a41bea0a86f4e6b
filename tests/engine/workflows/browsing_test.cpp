#include "engine/formats/read_table.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/predict/reasons.h"
#include "engine/workflows/predict/row_query.h"
#include "engine/workflows/predict/scored_table.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

/// Rows by their names, and the table of predictions that the window browses.
class BrowsingTest : public QObject {
    Q_OBJECT

    std::optional<TrainedModel> model_;
    ToyTable toy_{300, 7};
    RunContext context_;

    static RowNames namesIn(const std::string& csv) {
        return RowNames(readTable(TableSource::memory("t.csv", csv)).table);
    }

    /// In many small batches.
    TableStream stream() { return {TableSource::memory("new.csv", toy_.csv()), {}, context_, 2000}; }

    Rows rowsWhere(const std::string& column, FunctionRef<bool(const std::string&)> passes) {
        Rows rows = allRows(static_cast<int>(toy_.rows.size()));
        std::erase_if(rows, [&](int row) { return !passes(toy_.at(row, column)); });
        return rows;
    }

private slots:
    void initTestCase() {
        model_ = trainQuietly({ToyTable(200).table(), toySettings("label")}).model;
        toy_.at(4, "colour") = "mauve";
        toy_.at(8, "x") = "";
    }

    void rowsAreCalledByTheirIdentifier() {
        QCOMPARE(namesIn("plan,customerID\na,75-VH\na,55-GN\n").of(1).text(), "55-GN");
        QCOMPARE(namesIn("Name,PassengerId\nAnn,7\nBob,3\n").of(1).text(), "PassengerId 3");
        QCOMPARE(namesIn("Rank,Name\n1,Tetris\n2,Doom\n3,Tetris\n").of(2).text(), "Tetris (row 3)");
        QCOMPARE(namesIn("顧客番号,年齢\nA1,30\nB2,40\n").of(0).text(), "A1");
        QCOMPARE(namesIn("area,paid\n10,1\n20,2\n").of(1).text(), "Row 2");
        QCOMPARE(namesIn("shop_id,x\n1,5\n1,6\n1,7\n1,8\n").of(0).text(), "Row 1");
    }

    void aSearchFindsWholeNamesFirst() {
        const RowNames names = namesIn("id,name\n210,Émile\n21,Anna\n5,Hanna\n");
        QCOMPARE(names.find("21"), (Rows{1, 0}));
        QCOMPARE(names.find(" ANNA"), (Rows{1, 2}));
        QCOMPARE(names.find("émi"), Rows{0});
        QCOMPARE(names.find("3"), Rows{2});
        QVERIFY(names.find("nobody").empty());
    }

    void aSampleForBrowsingKeepsTheWantedRow() {
        for (const int wanted : {0, 131, 299}) {
            const ExplainSettings settings{.forBrowsing = true, .mostBrowsedRows = 20, .favouredRows = {wanted}};
            const ExplainData data = prepareExplanation(*model_, toy_.table(), settings, context_);
            QVERIFY(data.rows() <= 20 && data.rows() + data.rowsLeftOut == 300);
            QCOMPARE(data.tableRows.at(data.rowAt(wanted).value_or(-1)), wanted);
        }
    }

    void theTableHoldsWhatTheExportWrites() {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("out.csv").toStdString();
        const ExtraColumns reasons = reasonColumns(*model_, 1);
        const auto writer = openTableWriter(path);
        predict(*model_, stream(), {.extras = {reasons}}, *writer, context_);
        writer->commit();
        const Table exported = readTable(TableSource::file(path)).table;

        const ScoredTable scored = scoreTable(*model_, stream(), {}, context_);
        QCOMPARE(scored.rows(), 300);
        for (int row = 0; row < scored.rows(); ++row) {
            QCOMPARE(scored.own.column("shop").text(row), exported.column("shop").text(row));
            QCOMPARE(scored.predictions().text(row), exported.column("prediction").text(row));
            QCOMPARE(static_cast<float>(scored.added.column("probability_yes").number(row)),
                     static_cast<float>(exported.column("probability_yes").number(row)));
        }
        const Table late = extraCells(*model_, scored, {5, 250}, {}, reasons, context_);
        QCOMPARE(late.column("reason_1").text(1), exported.column("reason_1").text(250));
    }

    void rowsAreFilteredAndCounted() {
        const ScoredTable scored = scoreTable(*model_, stream(), {}, context_);
        const auto find = [&](const std::string& text, const char* column) {
            return findRows(scored, {text, scored.own.column(column)}, context_).rows;
        };
        QCOMPARE(findRows(scored, {"MAUVE"}, context_).rows, Rows{4});
        QCOMPARE(findRows(scored, {.onlyWarnings = true}, context_).rows, (Rows{4, 8}));
        QCOMPARE(find("= shop 1", "shop"), rowsWhere("shop", [](const auto& cell) { return cell == "shop 1"; }));
        QCOMPARE(find(">= 3", "weight"), rowsWhere("weight", [](const auto& cell) { return cell >= "3"; }));
        QCOMPARE(find("< 2022-02-01", "day"), rowsWhere("day", [](const auto& cell) { return cell < "2022-02-01"; }));
        QVERIFY(find("> many", "weight").empty());

        const FoundRows all = findRows(scored, {}, context_);
        const FoundRows positive = findRows(scored, {.prediction = "yes"}, context_);
        QCOMPARE(all.classCounts[0] + all.classCounts[1], 300);
        QCOMPARE(positive.classCounts, (std::vector{0, all.classCounts[1]}));
        QCOMPARE(std::ssize(positive.rows), all.classCounts[1]);
    }

    void numbersSortByValueAndGapsComeLast() {
        const ScoredTable scored = scoreTable(*model_, stream(), {}, context_);
        const Column& x = scored.own.column("x");
        for (const bool descending : {false, true}) {
            Rows rows = findRows(scored, {.sortedBy = x, .descending = descending}, context_).rows;
            QCOMPARE(rows.back(), 8);
            rows.pop_back();
            QVERIFY(
                std::ranges::is_sorted(rows, {}, [&](int row) { return descending ? -x.number(row) : x.number(row); }));
        }
    }
};

QTEST_GUILESS_MAIN(BrowsingTest)
#include "browsing_test.moc"
