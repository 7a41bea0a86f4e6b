#include "engine/core/random.h"
#include "engine/formats/records/byte_source.h"
#include "engine/formats/samples.h"
#include "engine/table/cells.h"
#include "engine/table/checks/leaks.h"
#include "engine/table/distribution.h"
#include "engine/table/roles.h"
#include "engine/table/values/numbers.h"
#include "tests/support/toy_runs.h"

#include <QTest>

#include <cmath>

using namespace tabscope;
using namespace tabscope::test;

namespace {

Table tableOf(const std::string& name, int rows, FunctionRef<std::string(int)> cell) {
    std::vector<std::vector<std::string>> cells(rows);
    for (int row = 0; row < rows; ++row) {
        cells[row] = {cell(row)};
    }
    return Table::fromRows({name}, cells);
}

/// Cells are parted by "|".
Table tableOf(const QString& cells, const std::string& name = "x") {
    const QStringList list = cells.split('|');
    return tableOf(name, static_cast<int>(list.size()), [&](int row) { return list[row].toStdString(); });
}

bool isNear(double value, double wanted, double tolerance = 1e-5) {
    return std::abs(value - wanted) <= tolerance;
}

} // namespace

class ColumnsTest : public QObject {
    Q_OBJECT
private slots:
    void cellsComeBackWhereverTheirLengthsChange() {
        for (const std::size_t width : {0, 1, 10, 70}) {
            for (const int oddRow : {0, 1, 1023, 1024, 2047, 2099}) {
                const auto textOf = [&](int row) {
                    return std::string(row == oddRow ? 3 : width, static_cast<char>('a' + row % 26));
                };
                Cells cells;
                for (int row = 0; row < 2100; ++row) {
                    cells.push(textOf(row));
                }
                cells.shrink();
                QVERIFY(std::ranges::all_of(allRows(2100), [&](int row) { return cells[row] == textOf(row); }));
            }
        }
    }

    void numbersAsPeopleWriteThem() {
        const std::vector<std::pair<const char*, double>> cases{{"-12.5", -12.5},
                                                                {".5", 0.5},
                                                                {"12,5", 12.5},
                                                                {"1,234.5", 1234.5},
                                                                {"1.234,5", 1234.5},
                                                                {"1 234,5", 1234.5},
                                                                {"1\u202F234", 1234},
                                                                {"1’234.5", 1234.5},
                                                                {"12,34,567", 1234567},
                                                                {"(1,200.00)", -1200},
                                                                {"12.5-", -12.5},
                                                                {"−3", -3},
                                                                {"▲300", -300},
                                                                {"-$7.50", -7.5},
                                                                {"$-7.50", -7.5},
                                                                {"7,50 €", 7.5},
                                                                {"1,200円", 1200},
                                                                {"12.5 %", 0.125},
                                                                {"１２．５", 12.5},
                                                                {"+1.2E+01", 12},
                                                                {"1,5e3", 1500},
                                                                {"12.5 kg", 12.5},
                                                                {"0.30000000000000004", 0.1 + 0.2}};
        for (const auto& [text, value] : cases) {
            QVERIFY2(parseNumber(text, DecimalMark::Point) == value, text);
        }
        for (const char* text :
             {"", "-", ".", "1.2.3", "1,23,4", "12 34", "0x1F", "1e", "--5", "5+", "1-2", "e5", "nan", "1e999"}) {
            QVERIFY2(std::isnan(parseNumber(text, DecimalMark::Point)), text);
        }
    }

    void anyNumberReadsBackExactly() {
        Random random(1);
        for (int trial = 0; trial < 20'000; ++trial) {
            const double scaled = random.normal() * std::pow(10, random.below(40) - 20);
            const double number = trial % 2 == 0 ? scaled : random.below(2'000'000'000) / 1e5;
            QVERIFY(parseNumber(formatNumber(number), DecimalMark::Point) == number);
        }
    }

    void datesAsPeopleWriteThem() {
        for (const char* text : {"2024-03-05", "2024/3/5", "5.3.2024", "05/03/24", "20240305", "5 March 2024",
                                 "05-MAR-24", "Mar 5th, 2024", "Tue, 5 Mar 2024", "5. März 2024", "2024年3月5日(火)",
                                 "令和6年3月5日", "２０２４／３／５"}) {
            QVERIFY2(formatDate(parseDate(text, DateOrder::DayFirst).value_or(0)) == "2024-03-05", text);
        }
        for (const char* text : {"2024-03-05T21:30:00.25Z", "2024-03-05 21:30+09:00", "3/5/2024 9:30 PM",
                                 "Tue Mar 5 21:30:00 UTC 2024", "2024年3月5日 21時30分"}) {
            QVERIFY2(formatDate(parseDate(text, DateOrder::MonthFirst).value_or(0)) == "2024-03-05 21:30:00", text);
        }
        for (const char* text :
             {"2023-02-29", "1.2.10", "10.0.0.1", "555-12-3456", "Market 2024", "21:30:00", "10-20"}) {
            QVERIFY2(!scanDate(text), text);
        }
    }

    void types_data() {
        QTest::addColumn<QString>("wanted"); // The type, the gaps and the levels.
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* cells, const char* wanted, const char* warning = "") {
            QTest::newRow(cells) << wanted << warning;
        };
        add("1|NA|2|-|none|#DIV/0!| ", "number 5 0");
        add("1.5|2|3|4|oops", "number 1 0", "not a number");
        add("1.5|2.5|3,5", "number 0 0", "mixes decimal");
        add("1.234|2.345|3.456|2,5", "number 0 0", "mixes decimal");
        add("5%|6%|7", "number 0 0", "percentages");
        add("$5|€6", "number 0 0", "currencies");
        add("500 g|2 km|500 g", "category 0 2");
        add("1.5|2.5|3.5|4.5|5.5|a|b|c", "category 0 8", "not all");
        add("0|1|2|3+|0|1|3+|2|0|3+|1|1|0|0|2|1", "category 0 4");
        add("01|02|10|01", "category 0 3");
        add("None|Stone|None|NA|n/a", "category 2 2");
        add("US|NA|DE|", "category 1 3");
        add("EMEA|NA|APAC", "category 0 3");
        add("TX|NA|WY|OH", "category 1 3");
        add("K|Na|Fe", "category 0 3");
        add("+|-|+", "category 0 2");
        add("a|-|b", "category 1 2");
        add("Yes|yes|YES|No|No.", "category 0 2");
        add("20240103|20231130|", "date 1 0");
        add("13/01/2024|01/14/2024|15/01/2024|16/01/2024", "date 1 0", "not a date");
        add("a|b|c|d|e|f|g|h|i|j|", "text 1 10");
    }

    void types() {
        QFETCH(QString, wanted);
        QFETCH(QString, warning);
        const Column column = tableOf(QTest::currentDataTag()).column(0);
        const QString type = QString::fromStdString(std::string(typeName(column.type())));
        QCOMPARE(type + QString(" %1 %2").arg(column.summary().gaps).arg(column.levelCount()), wanted);
        const QString warnings = textOf(column.warnings());
        QVERIFY2(warnings.contains(warning) && warnings.isEmpty() == warning.isEmpty(), qPrintable(warnings));
        QCOMPARE(std::ranges::count_if(allRows(column.rows()), [&](int row) { return column.isGap(row); }),
                 column.summary().gaps);
    }

    void numbersAsLevelsGoByValue() {
        const Column column = tableOf("15|5|5.0|5|NA").column(0).as(ColumnType::Category);
        QCOMPARE(column.levelCount(), 2);
        QCOMPARE(column.levelName(0), "5");
        QCOMPARE(column.levelRows(0), 3);
        QCOMPARE(column.level(4), -1);
    }

    void uselessColumnsAreSetAsideWithTheReason() {
        const auto reason = [](const std::string& name, FunctionRef<std::string(int)> cell) {
            return QString::fromStdString(suggestRole(tableOf(name, 40, cell).column(0)).reason.text());
        };
        QVERIFY(reason("a", [](int) { return ""; }).contains("empty"));
        QVERIFY(reason("a", [](int) { return "7"; }).contains("same value"));
        QVERIFY(reason("a", [](int row) { return std::to_string(row); }).contains("numbers the rows"));
        QVERIFY(reason("CustomerId", [](int row) { return std::to_string(row * 37 % 101); }).contains("identifier"));
        QVERIFY(reason("a", [](int row) { return "dear number " + std::to_string(row); }).isEmpty());
        QCOMPARE(reason("amount paid", [](int row) { return std::to_string(row * 37 % 101); }), "");
        QCOMPARE(reason("shop id", [](int row) { return std::to_string(row % 4); }), "");
        QCOMPARE(reason("ticked", [](int row) { return row % 2 == 0 ? "x" : ""; }), "");
    }

    void onlyAColumnThatGivesTheTargetAwayIsALeak() {
        ToyTable toy(300);
        toy.fill("copy", [&](int row) { return toy.at(row, "label") + "!"; })
            .fill("closed on", [&](int row) { return toy.at(row, "label") == "yes" ? toy.at(row, "day") : ""; })
            .fill("doubled", [&](int row) { return formatNumber(2 * parseNumber(toy.at(row, "price"), {})); });
        const Table table = toy.table();
        const auto leaks = [&](const char* target) {
            std::vector<std::string> names;
            for (const Leak& leak :
                 findLeaks(table, table.indexOf(target), allRows(table.columnCount()), allRows(300))) {
                names.push_back(table.column(leak.column).name());
            }
            return names;
        };
        QCOMPARE(leaks("label"), (std::vector<std::string>{"price", "copy", "closed on", "doubled"}));
        QCOMPARE(leaks("price"), std::vector<std::string>{"doubled"});
    }

    void samplesAreCleanAndSuggestTheirTargets() {
        for (const Sample& sample : samples()) {
            const LoadedTable loaded = readTable(sampleSource(sample.key));
            const int target = loaded.table.indexOf(sample.target);
            QCOMPARE(textOf(loaded.warnings()), "");
            QCOMPARE(suggestTarget(loaded.table), target);
            QVERIFY(findLeaks(loaded.table, target, allRows(loaded.table.columnCount()), allRows(loaded.table.rows()))
                        .empty());
        }
        QCOMPARE(syntheticRelevantColumns(4, -1), (std::vector{0, 1, 10}));
        QCOMPARE(*syntheticSource(6, 50, 3).bytes, *syntheticSource(6, 50, 3).bytes);
    }

    void barsHoldEquallyManyWholeNumbers() {
        const Distribution spread =
            distributionOf(tableOf("x", 30, [](int row) { return std::to_string(row); }).column(0));
        QCOMPARE(spread.bars.size(), 15);
        QVERIFY(std::ranges::all_of(spread.bars, [](const auto& bar) { return isNear(bar.share, 1.0 / 15); }));
        QCOMPARE(distributionOf(tableOf("-1e308|1e308|0.5").column(0)).bars.back().high, 1e308);
    }

    void compressedFilesMayNotGrowWithoutBound() {
        QCOMPARE(errorOf([] { checkUnpackedSize("a.gz", 100'000'000, 2'000'000'000); }), "(no error)");
        VERIFY_REFUSED("unpacks to more", checkUnpackedSize("a.gz", 200'000, 200'000'000));
    }
};

QTEST_APPLESS_MAIN(ColumnsTest)
#include "columns_test.moc"
