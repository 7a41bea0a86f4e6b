#include "engine/core/archive.h"
#include "engine/core/random.h"
#include "engine/features/matching.h"
#include "engine/store/stored_parts.h"
#include "engine/table/values/numbers.h"
#include "tests/support/toy_runs.h"

#include <QTest>

#include <cmath>
#include <set>

using namespace tabscope;
using namespace tabscope::test;

namespace {

Table tableOf(int rows, FunctionRef<std::string(int)> cell) {
    std::vector<std::vector<std::string>> cells(rows);
    for (int row = 0; row < rows; ++row) {
        cells[row] = {cell(row)};
    }
    return Table::fromRows({"x"}, cells);
}

/// Cells are separated by "|", and the list is repeated `times`.
Table tableOf(const QString& cells, int times = 1) {
    const QStringList list = cells.split('|');
    return tableOf(static_cast<int>(list.size()) * times,
                   [&](int row) { return list[row % list.size()].toStdString(); });
}

Preprocessor fitted(const Table& table, Scaling scaling = Scaling::Robust) {
    return Preprocessor::fit(table, allRows(table.columnCount()), allRows(table.rows()), scaling);
}

/// With each cell in enough rows to be saved as it is.
Preprocessor fitted(const char* cells) {
    return fitted(tableOf(cells, fewestRowsSharing));
}

Cell encoded(const Preprocessor& preprocessor, const char* text, int field = 0) {
    return preprocessor.transform(tableOf(text)).row(0)[field];
}

bool isNear(double value, double wanted, double tolerance = 1e-5) {
    return std::abs(value - wanted) <= tolerance;
}

std::string savedBytes(const Preprocessor& preprocessor) {
    io::ArchiveWriter blocks;
    const io::Json header{{"inputs", io::store(blocks, preprocessor)}};
    return blocks.finish(io::Content::Encoder, header);
}

std::vector<float> valuesOf(const Inputs& inputs) {
    std::vector<float> values;
    for (int row = 0; row < inputs.rows(); ++row) {
        for (const Cell cell : inputs.row(row)) {
            values.insert(values.end(), {cell.position, cell.value});
        }
    }
    return values;
}

struct Scored {
    std::vector<float> values;
    std::vector<Check> checks;
    QString said; ///< All checks and warnings.
};

Scored scored(const Preprocessor& model, const Table& table, const Undone& undone = {}) {
    TableMatch match;
    const Table matched = matchTable(table, model, "", {}, match, undone);
    std::vector<Message> messages = match.warnings();
    for (const Check& check : match.checks()) {
        messages.push_back(check.sentences());
    }
    return {valuesOf(model.transform(matched)), match.checks(), textOf(messages)};
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT
private slots:
    void ranksAndScalesFollowTheirFormulas() {
        const Table table = tableOf(1001, [](int row) { return std::to_string(row); });
        QVERIFY(isNear(encoded(fitted(table), "250.5").position, 0.2505));
        QVERIFY(isNear(encoded(fitted(table), "2000").value, 3 / std::sqrt(2)));
        QVERIFY(isNear(encoded(fitted(table, Scaling::Standard), "789").value, 1, 1e-3));
        QVERIFY(isNear(encoded(fitted(table, Scaling::Quantile), "842").value, 1, 1e-2));
        QVERIFY(isNear(encoded(fitted(tableOf("1|2", 5), Scaling::Quantile), "2").value, 0.67448975, 1e-7));
        QCOMPARE(fitted(tableOf(9000, [](int row) { return std::to_string(row); })).columns()[0].numbers.points.size(),
                 256);
    }

    void aColumnOfMostlyZerosKeepsItsResolution() {
        const Preprocessor sparse =
            fitted(tableOf(1000, [](int row) { return std::to_string(std::max(0, row - 899)); }));
        QVERIFY(isNear(encoded(sparse, "50").position, 54.5 / 104.5));
        QCOMPARE(encoded(sparse, "0").position, 0.0F);
        QVERIFY(isNear(encoded(sparse, "51").value, 1 / std::sqrt(1 + 1.0 / 9)));
    }

    void extremeValuesStayFinite() {
        for (const Scaling scaling : {Scaling::Robust, Scaling::Standard, Scaling::Quantile}) {
            for (const char* training : {"-1.7e308|1.7e308|inf|1e308", "0|1e-320|2e-320", "5|5", "0", "-3",
                                         "-1.79e308|-1.7e308|-1e308|0|1e308|1.6e308|1.7e308|1.79e308"}) {
                const Inputs inputs = fitted(tableOf(training), scaling).transform(tableOf("1.7e308|-1.7e308|0|inf|"));
                for (int row = 0; row < inputs.rows(); ++row) {
                    const Cell cell = inputs.row(row)[0];
                    QVERIFY(cell.position >= 0 && cell.position <= 1 && std::abs(cell.value) <= 8);
                }
            }
        }
    }

    void gapsAndDatesGetFieldsOfTheirOwn() {
        const Preprocessor dates = fitted("2024-01-01|2024-03-05|2024-03-06|");
        QCOMPARE(dates.fields(0).count, 4);
        QCOMPARE(encoded(dates, "").position, encoded(dates, "2024-03-05").position);
        QVERIFY(encoded(dates, "", 1).position != encoded(dates, "2024-03-05", 1).position);
        QCOMPARE(encoded(dates, "2024-12-29", 2).position, 12.0F);
        QCOMPARE(encoded(dates, "2024-12-29", 3).position, 7.0F);
    }

    void onlyTheGivenRowsAreLearned() {
        const Table table = tableOf("a|a|a|a|a|b|b|b|b|b|b|c|c|c|c|c|");
        const Preprocessor levels = Preprocessor::fit(table, Rows{0}, allRows(11));
        QCOMPARE(levels.columns()[0].levels, (std::vector<std::string>{"b", "a"}));
        QCOMPARE(levels.oddities(0, tableOf("A |c|").column(0)),
                 (std::vector{Oddity::None, Oddity::UnseenLevel, Oddity::UnseenGap}));
    }

    void cellsAreReadWithTheModelsTypes() {
        const Preprocessor codes = fitted("1|1|1|x|y|z|007|007");
        QCOMPARE(encoded(codes, "1.0").position, 1.0F);
        QCOMPARE(encoded(codes, "7").position, 0.0F);
        QVERIFY(encoded(fitted("US|DE|NA"), "NA").position > 0);
        QCOMPARE(encoded(fitted("0,5|1,5|2,5"), "1,500").position, 0.5F);
        const Preprocessor dayFirst = fitted("13/01/2024|01/02/2024|25/03/2024");
        QCOMPARE(encoded(dayFirst, "01/02/2024").position, 0.5F);
        QCOMPARE(dayFirst.transform(tableOf("02/01/2024|02/20/2024|02/21/2024")).row(0)[0].position, 0.5F);
    }

    void trainingSettlesADateOrderOnlyIfItHadOne() {
        const Column ambiguous = tableOf("01/02/2024").column(0);
        QVERIFY(isFormatGuessed(fitted("2024-01-01|2024-03-05").columns()[0], ambiguous));
        QVERIFY(!isFormatGuessed(fitted("13/01/2024|25/03/2024").columns()[0], ambiguous));
    }

    void columnsMatchByName() {
        const Preprocessor model = fitted(Table::fromRows({"age", "Monthly Charges"}, {{"1", "2"}}));
        const std::vector<std::string> names{"y", "monthly_charges", "note", "age_years"};
        const TableMatch match = matchColumns(names, model, "y");
        QCOMPARE(match.inputs[1].source, 1);
        QCOMPARE(match.target, 0);
        VERIFY_REFUSED("“age”, which the file lacks. Is it “age_years”?", match.requireComplete());
        QCOMPARE(matchColumns(names, model, "y", {{"age", "age_years"}}).extra, std::vector<std::string>{"note"});
        VERIFY_REFUSED("cannot be used as", matchColumns(names, model, "y", {{"age", "years"}}));
        QCOMPARE(matchName(names, "AGE YEARS"), "age_years");
        QCOMPARE(matchName(names, "weight"), "");
    }

    void everyKindLoadsWhatItSaved() {
        std::set<const FeatureKind*> covered;
        const Table texts = tableOf(40, [](int row) { return "dear customer number " + std::to_string(row); });
        for (const Table& table : {tableOf("1%|2.5%||7%", 3), tableOf("2024-01-01 09:30|2024-03-05 00:00|", 3),
                                   tableOf("a|b|b|", 3), texts}) {
            const Preprocessor original = fitted(table);
            covered.insert(&original.steps()[0]->kind());
            Preprocessor loaded;
            io::readArchive(savedBytes(original), io::Content::Encoder, "test",
                            [&](const io::Json& header, io::ArchiveReader& blocks) {
                                loaded = io::loadPreprocessor(blocks, header.at("inputs"));
                            });
            QVERIFY(loaded.columns() == original.columns());
            QVERIFY(loaded.schema() == original.schema());
            QCOMPARE(valuesOf(loaded.transform(table)), valuesOf(original.transform(table)));
        }
        QCOMPARE(covered.size(), featureKinds().size());
    }

    void noRareNumberIsSaved() {
        for (const int rows : {3, 12, 200, 5000}) {
            for (const double shareOfZeros : {0.0, 0.3, 0.9}) {
                Random random(rows);
                const Table table = tableOf(rows, [&](int) {
                    const double amount = std::round(1e7 * std::exp(random.normal())) / 100;
                    return formatNumber(random.uniform() < shareOfZeros ? 0 : amount);
                });
                const NumberStatistics saved = fitted(table).columns()[0].numbers;
                std::set<double> numbers{saved.median, saved.centre, saved.spread};
                numbers.insert(saved.points.begin(), saved.points.end());
                numbers.insert(saved.quantiles.begin(), saved.quantiles.end());
                for (const double value : table.column(0).numbers()) {
                    QVERIFY2(value == 0 || !numbers.contains(value), formatNumber(value).c_str());
                    QVERIFY(value >= saved.points.front() && value <= saved.points.back());
                }
                QVERIFY(saved.points.front() >= 0);
            }
        }
    }

    void theSummaryEncodesNearlyAsTheExactValuesDo() {
        constexpr int rows = 2000;
        Random random(1);
        const Table table = tableOf(rows, [&](int) { return formatNumber(std::exp(random.normal())); });
        const auto [preprocessor, exact] = Preprocessor::fitTransform(table, Rows{0}, allRows(rows), Scaling::Robust);
        const Inputs summarised = preprocessor.transform(table);
        for (int row = 0; row < rows; ++row) {
            QVERIFY(isNear(summarised.row(row)[0].position, exact.row(row)[0].position, 0.004));
            QVERIFY(isNear(summarised.row(row)[0].value, exact.row(row)[0].value, 0.01));
        }
        const Table shared = tableOf("1|2|2|3.5|70", fewestRowsSharing);
        const FittedInputs same = Preprocessor::fitTransform(shared, Rows{0}, allRows(shared.rows()), Scaling::Robust);
        QCOMPARE(valuesOf(same.preprocessor.transform(shared)), valuesOf(same.inputs));
    }

    void noRareLevelIsSaved() {
        for (const int people : {3, 30}) {
            const Table table = tableOf(400, [&](int row) {
                return row < 4 * people ? "person" + std::to_string(row / 4) + "@example.org" : "staff";
            });
            const Preprocessor model = fitted(table);
            QVERIFY(savedBytes(model).find("person") == std::string::npos);
            QCOMPARE(scored(model, table).said, "");
            QCOMPARE(textOf(model.warnings()), "");
            // Among many rare levels, one more is no surprise.
            QCOMPARE(model.oddities(0, tableOf("stuff").column(0))[0],
                     people < 10 ? Oddity::UnseenLevel : Oddity::None);
        }
    }

    void aVoidedColumnIsNamed() {
        const auto warning = [](int levels, int rowsEach) {
            const Table table = tableOf(levels * rowsEach, [&](int row) { return "c" + std::to_string(row % levels); });
            return textOf(fitted(table).warnings());
        };
        QVERIFY(warning(100, 4).contains("“x” are too rare"));
        QVERIFY(warning(21'000, 5).contains("“x” has too many levels"));
        QCOMPARE(warning(100, 5), "");
    }

    void trainingSettlesANewSpelling_data() {
        QTest::addColumn<QString>("training");
        QTest::addColumn<QString>("respelled");
        QTest::newRow("1 and 0") << "True|False|" << "1|0.0|";
        QTest::newRow("true and false") << "Yes|No|No internet" << "TRUE|false|No internet";
        QTest::newRow("words for a flag") << "1|0" << "yes|FALSE";
        QTest::newRow("stripped zeros") << "00666|01234|00000" << "666|1234.0|0";
        QTest::newRow("added zeros") << "7|12|x|y|z" << "007|012|x|y|z";
        QTest::newRow("rounded numbers") << "2871940634248|2004711683055" << "2.87194E+12|2.00471E+12";
        QTest::newRow("rounded codes") << "0871940634248|0404711683055" << "8.71941E+11|4,04712E+11";
        QTest::newRow("day counts") << "2023-06-22|2023-05-23 18:00" << "45099|45069.75";
        QTest::newRow("unix time") << "2023-06-22|2023-05-23 18:00" << "1687392000|1684864800000";
        QTest::newRow("added percent signs") << "19|54|0|1" << "19%|54 %|0%|1%";
        QTest::newRow("small percentages") << "0.2|0.55|0.9|0.4" << "0.2%|0.55%|0.9%|0.4%";
        QTest::newRow("dropped percent signs") << "19%|54%|0%|1%" << "19|54|0|1";
    }
    void trainingSettlesANewSpelling() {
        QFETCH(QString, training);
        QFETCH(QString, respelled);
        const Preprocessor model = fitted(tableOf(training, fewestRowsSharing));
        const Scored clean = scored(model, tableOf(training));
        const Scored other = scored(model, tableOf(respelled));
        QCOMPARE(clean.said, "");
        QCOMPARE(other.values, clean.values);
        QCOMPARE(other.checks.size(), 1);
        QVERIFY(scored(model, tableOf(respelled), {other.checks[0].undoKey}).values != clean.values);
    }

    void aSpellingThatMeansWhatItSaysIsLeftAlone() {
        for (const auto& [training, cells] : {std::pair{"19%|54%|1%", "0.19|0.54|0.01"},
                                              {"0.19|0.54|0.01", "19%|54%|1%"},
                                              {"0.9|1.05|2.5", "90%|105%|250%"}}) {
            const Scored other = scored(fitted(training), tableOf(cells));
            QCOMPARE(other.values, scored(fitted(training), tableOf(training)).values);
            QCOMPARE(other.said, "");
        }
        QCOMPARE(scored(fitted("0.1|0.5|0.9"), tableOf("0.5%")).checks.size(), 0);
    }

    void anAmbiguousSpellingIsNotGuessed() {
        for (const auto& [training, cell] : {std::pair{"007|07|x", "7"}, {"N|S|Y", "0"}, {"M|F", "0"}}) {
            QVERIFY(scored(fitted(training), tableOf(cell)).said.contains("not seen in training"));
        }
        QVERIFY(scored(fitted("2023-06-22|2023-05-23"), tableOf("12000")).said.contains("cannot be read"));
        const Scored rounded = scored(fitted("2004711683055|2004712000001"), tableOf("2.00471E+12"));
        QVERIFY(rounded.said.contains("have been rounded"));
        QCOMPARE(rounded.checks.at(0).undoKey, "");
    }

    void aChangedColumnIsPointedOut() {
        Random random(1);
        const auto ages = [&](int rows, double shift, double scale, double gaps) {
            return tableOf(rows, [&](int) {
                return random.uniform() < gaps ? ""
                                               : formatNumber(std::round(40 + shift + 8 * random.normal()) * scale);
            });
        };
        const Preprocessor model = fitted(ages(500, 0, 1, 0.03));
        QVERIFY(scored(model, ages(100, 10, 1, 0.03)).said.contains("“x” has shifted"));
        QVERIFY(scored(model, ages(100, -10, 1, 0.03)).said.contains("are below"));
        QVERIFY(scored(model, ages(5, 0, 0.125, 0)).said.contains("another unit"));
        QVERIFY(scored(model, ages(5, 0, 1, 1)).said.contains("missing in 100%"));
        QVERIFY(scored(model, ages(5000, 0, 1, 0.5)).said.contains("“x” is missing"));

        QVERIFY(scored(fitted(tableOf("a|b|c", 100)), tableOf("b", 40)).said.contains("100% of its values are “b”"));
        const Preprocessor times = fitted(tableOf("2024-01-01 09:30|2024-03-05 14:00", 100));
        QVERIFY(scored(times, tableOf("2024-02-01")).said.contains("no time of day"));
        QCOMPARE(scored(times, tableOf("2024-03-06 10:00", 100)).said, "");
    }

    void aSampleOfTheSamePopulationStaysQuiet() {
        Random random(2);
        const std::vector<std::function<std::string(int)>> populations{
            [&](int) { return formatNumber(random.normal()); }, [&](int) { return std::to_string(random.below(3)); },
            [&](int) { return random.uniform() < 0.8 ? "" : std::to_string(random.below(1000)); },
            [&](int) { return std::string(1, static_cast<char>('a' + random.below(4))); },
            [&](int) { return "town " + std::to_string(static_cast<int>(std::exp(6 * random.uniform()))); }};
        for (const auto& population : populations) {
            for (const int trainingRows : {100, 1000}) {
                const Preprocessor model = fitted(tableOf(trainingRows, population));
                for (const int rows : {1, 2, 5, 20, 200, 3000}) {
                    QCOMPARE(scored(model, tableOf(rows, population)).said, "");
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(StepsTest)
#include "steps_test.moc"
