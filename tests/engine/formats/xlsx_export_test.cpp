#include "engine/formats/read_table.h"
#include "engine/formats/sheets/zip_archive.h"
#include "engine/formats/table_writer.h"
#include "tests/support/exported_table.h"
#include "tests/support/full_disk.h"
#include "tests/support/toy_runs.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

class XlsxExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const std::filesystem::path path_ = folder_.filePath("out.xlsx").toStdString();

    /// Column A below the header: a number's digits, or a text in quotes.
    QStringList firstColumn() const {
        std::string sheet;
        Archive(TableSource::file(path_)).open("xl/worksheets/sheet1.xml")->append(sheet, 100'000);
        const QRegularExpression cell(R"re(<c r="A\d+"[^>]*>(?:<v>([^<]*)|<is><t[^>]*>([^<]*)))re");
        QStringList cells;
        for (const QRegularExpressionMatch& match : cell.globalMatch(QString::fromStdString(sheet))) {
            cells << (match.captured(1).isEmpty() ? '"' + match.captured(2) + '"' : match.captured(1));
        }
        return cells.mid(1);
    }

private slots:
    void cellsKeepTheirValues_data() {
        QTest::addColumn<QStringList>("typed");
        QTest::addColumn<QStringList>("stored");
        QTest::newRow("European") << QStringList{"1.009", "2,5", "1.234.567,80", "-0,25"}
                                  << QStringList{"1009", "2.5", "1234567.8", "-0.25"};
        QTest::newRow("grouped") << QStringList{"1,009", "2.50", "1e-3"} << QStringList{"1009", "2.5", "0.001"};
        QTest::newRow("long") << QStringList{"0.30000000000000004", "0.10000000000000001", "0.12345678901234567891",
                                             "2.5"}
                              << QStringList{"0.30000000000000004", "1.0000000000000001e-01",
                                             R"("0.12345678901234567891")", "2.5"};
        QTest::newRow("codes") << QStringList{"0042", "1234567890123456", "17"}
                               << QStringList{R"("0042")", R"("1234567890123456")", "17"};
        QTest::newRow("labels") << QStringList{"3.1", "3.10", "1.009", "beta", "rc", "final"}
                                << QStringList{"3.1", R"("3.10")", R"("1.009")", R"("beta")", R"("rc")", R"("final")"};
        QTest::newRow("units") << QStringList{"12%", "15%"} << QStringList{R"("12%")", R"("15%")"};
        QTest::newRow("dates") << QStringList{"2024-01-03", "2024-01-04 12:00", "1899-05-01",
                                              "2024-01-05T10:00:00+09:00"}
                               << QStringList{"45294", "45295.5", R"("1899-05-01")", R"("2024-01-05T10:00:00+09:00")"};
        QTest::newRow("day first") << QStringList{"03/01/2024", "13/01/2024"} << QStringList{"45294", "45304"};
    }

    void cellsKeepTheirValues() {
        QFETCH(QStringList, typed);
        QFETCH(QStringList, stored);
        std::vector<std::vector<std::string>> rows;
        for (const QString& cell : typed) {
            rows.push_back({cell.toStdString()});
        }
        exportTable(Table::fromRows({"value"}, rows), path_);
        QCOMPARE(firstColumn(), stored);
    }

    void computedNumbersKeepEveryDigit() {
        const auto writer = openTableWriter(path_);
        writer->row(std::array<std::string, 1>{"prediction"});
        writer->number(0.1 + 0.2);
        writer->endRow();
        writer->commit();
        QCOMPARE(firstColumn(), QStringList{"0.30000000000000004"});
    }

    void awkwardTextReadsBack() {
        const std::vector<std::vector<std::string>> rows{{"_x0041_"},      {"_x0041_x0042_"}, {"a\xEF\xBF\xBFz"},
                                                         {"<r>&amp;</r>"}, {"a\r\nb"},        {std::string("a\0b", 3)}};
        exportTable(Table::fromRows({"text"}, rows), path_);
        const Table table = readTable(TableSource::file(path_), {.header = true}).table;
        QCOMPARE(table.rows(), std::ssize(rows));
        for (int row = 0; row < table.rows(); ++row) {
            QCOMPARE(table.column(0).text(row), rows[row][0]);
        }
    }

    void anExportWithLittleRoomIsWholeOrFails() {
        const Table table = ToyTable(200).table();
        int failures = 0;
        int successes = 0;
        for (rlim_t room = 1000; successes == 0; room += 1499) {
            writeBytes(path_, "old");
            const QString error = errorOf([&] {
                const FullDisk full(room);
                exportTable(table, path_);
            });
            if (error == "(no error)") {
                QCOMPARE(readTable(TableSource::file(path_)).table.rows(), table.rows());
                ++successes;
            } else {
                QVERIFY2(error.contains("temporary folder") && readBytes(path_) == "old", qPrintable(error));
                ++failures;
            }
        }
        QVERIFY(failures > 10);
    }
};

QTEST_APPLESS_MAIN(XlsxExportTest)
#include "xlsx_export_test.moc"
