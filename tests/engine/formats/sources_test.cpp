// SQLite, statistics files, ods and xls. PostgreSQL needs a server, and is in tests/app/cli/database_test.cpp.

#include "engine/core/random.h"
#include "engine/formats/databases/address.h"
#include "engine/formats/table_stream.h"
#include "engine/formats/table_writer.h"
#include "tests/support/exported_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/source_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tabscope;
using namespace tabscope::test;

namespace {

LoadedTable readFile(std::string bytes, const ReadSettings& settings = {}) {
    return readTable(TableSource::memory("file", std::move(bytes)), settings);
}

QString typesIn(const Table& table) {
    QStringList types;
    for (const Column& column : table.columns()) {
        types << QString::fromUtf8(typeName(column.type()));
    }
    return types.join(' ');
}

TableSource withTable(TableSource database, std::string table) {
    database.table = std::move(table);
    return database;
}

TableSource withQuery(TableSource database, std::string query) {
    database.query = std::move(query);
    return database;
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

std::string odsSheet(const std::string& rows) {
    return odsWorkbook("<table name='Data'>" + rows + "</table>");
}

const std::string odsHeader =
    "<table-row><table-cell><p>a</p></table-cell><table-cell><p>b</p></table-cell></table-row>";

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    int files_ = 0;

    std::filesystem::path newPath(const char* extension = "") {
        return folder_.filePath(QString::number(++files_) + extension).toStdString();
    }

    std::string xlsxOf(const Table& table) {
        const std::filesystem::path path = newPath(".xlsx");
        exportTable(table, path);
        return readBytes(path);
    }

    /// The rows of the fixture toy.csv in each format.
    std::map<std::string, std::string> toyFiles() {
        const Table table = readTable(TableSource::file(fixture("sources/toy.csv"))).table;
        ToyTable toy(table.rows());
        for (const Column& column : table.columns()) {
            toy.fill(column.name(), [&](int row) { return std::string(column.text(row)); });
        }
        return {{"sqlite", readBytes(sqliteFile(newPath(), "PRAGMA journal_mode = WAL; " + sqlFor(toy)).path)},
                {"spss", statisticsFile(readstat_begin_writing_sav, toy)},
                {"stata", statisticsFile(readstat_begin_writing_dta, toy)},
                {"sas", statisticsFile(readstat_begin_writing_sas7bdat, toy)},
                {"ods", odsWorkbook(toy)},
                {"xls", readBytes(fixture("sources/toy.xls"))},
                {"xlsx", xlsxOf(table)}};
    }

private slots:
    void theSameRowsGiveTheSameModel() {
        const Table fromText = readTable(TableSource::file(fixture("sources/toy.csv"))).table;
        const TrainedModel expected = trainQuietly({.table = fromText, .settings = toySettings("label")}).model;
        for (const auto& [format, bytes] : toyFiles()) {
            const LoadedTable loaded = readFile(bytes);
            QCOMPARE(loaded.report.dialect.format, format);
            QCOMPARE(textOf(loaded.notices()), "");
            QCOMPARE(typesIn(loaded.table), typesIn(fromText));
            const TrainedModel model = trainQuietly({.table = loaded.table, .settings = toySettings("label")}).model;
            QVERIFY2(haveSameWeights(model, expected), format.c_str());
        }
    }

    void everySourceStreamsTheRowsThatItReadsWhole() {
        for (const auto& [format, bytes] : toyFiles()) {
            RunContext context;
            const TableStream stream(TableSource::memory(format, bytes), {}, context, 500);
            QString cells;
            int batches = 0;
            stream.forEachBatch(context, [&](const TableBatch& batch) {
                cells += cellsIn(batch.table);
                ++batches;
            });
            QVERIFY2(batches > 5, format.c_str());
            QCOMPARE(cells, cellsIn(readFile(bytes).table));
        }
    }

    void aFileThatIsCutShortIsNeverAShorterTable() {
        for (const auto& [format, bytes] : toyFiles()) {
            const QString whole = cellsIn(readFile(bytes).table);
            for (std::size_t length = 40; length < bytes.size(); length += bytes.size() / 23 + 1) {
                const QString where = QString("%1 at %2: ").arg(format.c_str()).arg(length);
                QString cells;
                const QString complaint = errorOf([&] { cells = cellsIn(readFile(bytes.substr(0, length)).table); });
                QVERIFY2(complaint.contains("cut short or damaged") || cells == whole, qPrintable(where + complaint));
            }
        }
    }

    /// Any other exception, or a crash, ends the test.
    void changedBytesGiveATableOrAnError() {
        Random random(1);
        for (const auto& [format, bytes] : toyFiles()) {
            int refused = 0;
            for (int attempt = 0; attempt < 20; ++attempt) {
                std::string changed = bytes;
                for (int change = 0; change < 20; ++change) {
                    changed[16 + random.below(static_cast<int>(bytes.size()) / (1 + attempt % 4) - 16)] =
                        static_cast<char>(random.below(256));
                }
                refused += errorOf([&] { readFile(changed); }) != "(no error)" ? 1 : 0;
            }
            QVERIFY2(refused > 0, format.c_str());
        }
    }

    void sqliteKeepsDeclaredTypes() {
        const TableSource file = sqliteFile(newPath(), R"(
            CREATE TABLE t (zip TEXT, ratio REAL, month INTEGER, day DATE, photo BLOB, loose);
            INSERT INTO t VALUES ('10115', 1.234, 202401, '2024-01-03', x'00ff', '1'),
                                 ('80331', 0.1 + 0.2, 202402, NULL, NULL, 2), ('10115', NULL, 202403, '2024-02-03', NULL, 3))");
        const LoadedTable loaded = readTable(file);
        QCOMPARE(typesIn(loaded.table), "category number number date category number");
        QCOMPARE(loaded.table.column("ratio").number(0), 1.234);
        QVERIFY(loaded.table.column("ratio").number(1) == 0.1 + 0.2 && loaded.table.column("ratio").isGap(2));
        QVERIFY(textOf(loaded.notices()).contains("“photo” holds binary data"));
        QCOMPARE(readTable(file, {.types = {{"zip", ColumnType::Number}}}).table.column("zip").number(1), 80331);
    }

    void rowsOfADatabaseAreNeverTakenForTotalsOrHeaders() {
        const TableSource file = sqliteFile(newPath(), R"(CREATE TABLE t (shop TEXT, sales INT);
            INSERT INTO t VALUES ('# a', 10), ('b', 20), ('shop', NULL), (NULL, NULL), ('Total', 30))");
        QCOMPARE(readTable(file).table.rows(), 5);
    }

    void aTableIsChosenByNameAndNeverPastedIntoSql() {
        const TableSource file = sqliteFile(newPath(), R"(
            CREATE TABLE plain (n INT); INSERT INTO plain VALUES (1);
            CREATE TABLE "a ""b""; --" (n INT); INSERT INTO "a ""b""; --" VALUES (2);
            CREATE VIEW 売上 AS SELECT n + 2 AS n FROM plain)");
        RunContext context;
        QVERIFY(isDatabase(file));
        QCOMPARE(tablesIn(file, context), (std::vector<std::string>{R"(a "b"; --)", "plain", "売上"}));
        QCOMPARE(cellsIn(readTable(withTable(file, R"(a "b"; --)")).table), "2\n");
        QCOMPARE(cellsIn(readTable(withTable(file, "売上")).table), "3\n");
        VERIFY_REFUSED("has several tables", readTable(file));
        VERIFY_REFUSED("has no table", readTable(withTable(file, "plain WHERE 1")));
        VERIFY_REFUSED("not a database", readTable(withQuery(TableSource::memory("t.csv", "a\n1\n"), "SELECT 1")));
    }

    void aQueryCannotWrite() {
        const TableSource file = sqliteFile(newPath(), "CREATE TABLE t (n INT); INSERT INTO t VALUES (1)");
        const std::string before = readBytes(file.path);
        const std::string other = newPath().string();
        for (const std::string& query : std::vector<std::string>{
                 "DELETE FROM t", "DELETE FROM t RETURNING n", "SELECT 1; DROP TABLE t", "PRAGMA user_version = 3",
                 "VACUUM INTO '" + other + "'", "ATTACH '" + other + "' AS other", "-- nothing"}) {
            VERIFY_REFUSED("read-only", readTable(withQuery(file, query)));
        }
        QVERIFY(readBytes(file.path) == before && !std::filesystem::exists(other));
        QCOMPARE(cellsIn(readTable(withQuery(file, "SELECT n + 1 AS m FROM t; -- done")).table), "2\n");
        VERIFY_REFUSED("no such column: m", readTable(withQuery(file, "SELECT m FROM t")));
        VERIFY_REFUSED("no rows", readTable(withQuery(file, "SELECT n FROM t WHERE n > 1")));
    }

    void aQueryRunsOnceHoweverOftenItsRowsAreRead() {
        const TableSource file = sqliteFile(newPath(), sqlFor(ToyTable(50)));
        RunContext context;
        const TableStream stream(withQuery(file, "SELECT random() AS r FROM toy"), {}, context, 100);
        std::array<QString, 2> passes;
        for (QString& cells : passes) {
            stream.forEachBatch(context, [&](const TableBatch& batch) { cells += cellsIn(batch.table); });
        }
        QCOMPARE(passes[0].count('\n'), 50);
        QCOMPARE(passes[0], passes[1]);
    }

    void anEndlessQueryShowsProgressAndCanBeCancelled() {
        const TableSource endless =
            withQuery(sqliteFile(newPath(), "CREATE TABLE t (n)"),
                      "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT n FROM c");
        std::string stage;
        RunContext context([&](const Progress& progress) {
            stage = progress.stage.text();
            context.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTable(endless, {}, context));
        QVERIFY(stage.ends_with("rows so far"));
    }

    void anAddressLosesItsPassword_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QString>("password");
        QTest::newRow("plain") << "postgresql://ann:secret@db:5432/shop" << "postgresql://ann@db:5432/shop" << "secret";
        QTest::newRow("escaped") << "postgres://ann:a%40b@db/shop" << "postgres://ann@db/shop" << "a@b";
        QTest::newRow("unescaped") << "postgresql://ann:a@b/c?d@db/shop" << "postgresql://ann@db/shop" << "a@b/c?d";
        QTest::newRow("like a parameter") << "postgresql://ann:a?b=c@db/shop" << "postgresql://ann@db/shop" << "a?b=c";
        QTest::newRow("parameter") << "postgresql://db/shop?password=secret&user=a@b"
                                   << "postgresql://db/shop?user=a%40b"
                                   << "secret";
        QTest::newRow("other scheme") << "mysql://ann:secret@db/shop" << "mysql://ann@db/shop" << "secret";
    }

    void anAddressLosesItsPassword() {
        QFETCH(const QString, address);
        QFETCH(const QString, kept);
        QFETCH(const QString, password);
        const TableSource source = TableSource::file(address.toStdString());
        QCOMPARE(source.path.string(), kept.toStdString());
        QCOMPARE(source.passwords.at("password"), password.toStdString());
        QCOMPARE(withoutPasswordsOf("--x=" + address.toStdString(), "No " + address.toStdString() + "."),
                 "No " + kept.toStdString() + ".");
    }

    void spssHasLabelsDeclaredGapsAndDates() {
        StatisticsWriter writer;
        readstat_label_set_t* labels = readstat_add_label_set(writer.get(), READSTAT_TYPE_DOUBLE, "labels");
        readstat_label_double_value(labels, 1, "Nord");
        readstat_label_double_value(labels, 2, "Süd");
        readstat_label_double_value(labels, 9, "Refused");
        readstat_variable_t* region = writer.add("region", READSTAT_TYPE_DOUBLE);
        readstat_variable_set_label_set(region, labels);
        readstat_variable_add_missing_double_value(region, 9);
        readstat_variable_add_missing_double_range(writer.add("income", READSTAT_TYPE_DOUBLE), -9, -1);
        writer.add("born", READSTAT_TYPE_DOUBLE, "DATE11");
        readstat_variable_add_missing_string_value(writer.add("zip", READSTAT_TYPE_STRING), "none");
        readstat_writer_set_compression(writer.get(), READSTAT_COMPRESS_ROWS);
        const std::string bytes =
            writer.bytes(readstat_begin_writing_sav,
                         {{"1", "1.234", "13928976000", "10115"}, {"2", "-8", "", "80331"}, {"9", "", "", "none"}});
        const Table table = readFile(bytes).table;
        QCOMPARE(cellsIn(table), "Nord | 1.234 | 2024-03-05 | 10115\nSüd |  |  | 80331\n |  |  | \n");
        QCOMPARE(typesIn(table), "category number date category");
        QCOMPARE(readFile(bytes, {.types = {{"region", ColumnType::Number}}}).table.column("region").number(1), 2);
    }

    void stataHasLabelsTaggedGapsAndDates() {
        for (const int version : {114, 117, 118}) {
            StatisticsWriter writer;
            readstat_writer_set_file_format_version(writer.get(), version);
            readstat_label_set_t* labels = readstat_add_label_set(writer.get(), READSTAT_TYPE_INT32, "answer");
            readstat_label_int32_value(labels, 0, "no");
            readstat_label_int32_value(labels, 1, "yes");
            readstat_label_tagged_value(labels, 'a', "refused");
            readstat_variable_set_label_set(writer.add("owns", READSTAT_TYPE_INT32), labels);
            writer.add("day", READSTAT_TYPE_INT32, "%td");
            writer.add("moment", READSTAT_TYPE_DOUBLE, "%tc");
            writer.add("quarter", READSTAT_TYPE_INT32, "%tq");
            const std::string bytes =
                writer.bytes(readstat_begin_writing_dta, {{"1", "23440", "90000", "257"}, {".a", "-1", "", ".a"}});
            QCOMPARE(cellsIn(readFile(bytes).table),
                     "yes | 2024-03-05 | 1960-01-01 00:01:30 | 2024-04-01\n | 1959-12-31 |  | \n");
        }
    }

    void anAmountWithAFewLabelsStaysANumber() {
        StatisticsWriter writer;
        readstat_label_set_t* labels = readstat_add_label_set(writer.get(), READSTAT_TYPE_INT32, "age");
        readstat_label_int32_value(labels, 90, "90 or older");
        readstat_variable_set_label_set(writer.add("age", READSTAT_TYPE_INT32), labels);
        const LoadedTable loaded = readFile(writer.bytes(readstat_begin_writing_dta, {{"31"}, {"45"}, {"90"}}));
        QCOMPARE(loaded.table.column("age").numbers(), (std::vector{31.0, 45.0, 90.0}));
        QVERIFY(textOf(loaded.notices()).contains("such as “90 or older” for 90"));
    }

    void sasTakesItsLabelsFromTheCatalogBesideIt() {
        StatisticsWriter data;
        data.add("region", READSTAT_TYPE_DOUBLE, "REGION");
        data.add("day", READSTAT_TYPE_DOUBLE, "YYMMDD");
        std::filesystem::path path = newPath(".sas7bdat");
        writeBytes(path, data.bytes(readstat_begin_writing_sas7bdat, {{"1", "23440"}, {".A", ""}}));
        const TableSource source = TableSource::file(path);
        QCOMPARE(cellsIn(readTable(source).table), "1 | 2024-03-05\n | \n");

        StatisticsWriter catalog;
        readstat_label_double_value(readstat_add_label_set(catalog.get(), READSTAT_TYPE_DOUBLE, "REGION"), 1, "North");
        const auto beginCatalog = [](readstat_writer_t* writer, void* bytes, long) {
            return readstat_begin_writing_sas7bcat(writer, bytes);
        };
        writeBytes(path.replace_extension(".sas7bcat"), catalog.bytes(beginCatalog, {}));
        QCOMPARE(cellsIn(readTable(source).table), "North | 2024-03-05\n | \n");
    }

    void workbooksThatLibreOfficeSaved() {
        for (const char* name : {"sources/kinds_of_cell.ods", "sources/kinds_of_cell.xls"}) {
            const LoadedTable loaded = readTable(TableSource::file(fixture(name)));
            QCOMPARE(loaded.report.dialect.sheets, (std::vector<std::string>{"Notes", "Data"}));
            QCOMPARE(
                cellsIn(loaded.table).replace("#DIV/0!", "#N/A"),
                "東京 | 1.234 | 0.25 | 1200.5 | 1 | 2024-03-05 | 2024-03-05 18:30:00 | 07:30:00 | 00042 | 3.5 | 2.468 "
                "| low\n"
                "東京 | -7 | 0.5 | -0.07 | 0 | 1999-12-31 | 2024-03-06 00:01:00 | 23:59:00 | 12345 | 4 | #N/A | high\n"
                "Köln | 3 | 3 | 3 |  |  |  |  |  |  |  | \n"
                "Köln | 3 | 3 | 3 |  |  |  |  |  |  |  | \n");
        }
    }

    void xlsCellsThatFreeXlMisreads() {
        QCOMPARE(cellsIn(readTable(TableSource::file(fixture("sources/misleading.xls"))).table),
                 "#N/A | 3.5 | TRUE | 25:30:00 | 2024-03-05\n");
        QCOMPARE(cellsIn(readTable(TableSource::file(fixture("sources/empty_string.xls"))).table), " | 1\n");
        QCOMPARE(cellsIn(readTable(TableSource::file(fixture("sources/long_strings.xls"))).table),
                 "plain bold | 1\n" + QString(9000, u'é') + " | 2\n" + QString(5000, u'表') + " | 3\nlast | 4\n");
    }

    void odsRepeatsRowsAndLeavesOutComments() {
        const LoadedTable loaded = readFile(odsSheet(
            odsHeader +
            "<table-row number-rows-repeated='2'><table-cell value-type='string'>"
            "<annotation><p>Check this</p></annotation><p>x<s c='2'/><span>y</span></p><p>z</p></table-cell>"
            "<table-cell value-type='boolean' boolean-value='true'><p>WAHR</p></table-cell>"
            "<table-cell number-columns-repeated='16382'/></table-row>"
            "<table-row visibility='filter'><table-cell formula='=1'/>"
            "<table-cell value-type='boolean' boolean-value='false'/></table-row>"
            "<table-row number-rows-repeated='1048570'><table-cell number-columns-repeated='16384'/></table-row>"));
        QCOMPARE(cellsIn(loaded.table), "x  y\nz | TRUE\nx  y\nz | TRUE\n | FALSE\n");
        QVERIFY(textOf(loaded.notices()).contains("Row 4 of the sheet is hidden"));
        QVERIFY(textOf(loaded.notices()).contains("without its value"));
    }

    void odsPassesOverAHiddenSheet() {
        const std::string rows = odsHeader + "<table-row><table-cell value-type='float' value='1'/></table-row>";
        const std::string bytes = odsWorkbook("<table name='Lists' style-name='s'>" + rows +
                                                  "</table><table name='Data'>" + rows + "</table>",
                                              "<style name='s'><table-properties display='false'/></style>");
        QCOMPARE(readFile(bytes).report.dialect.sheet, "Data");
        QCOMPARE(readFile(bytes, {.sheet = "lists"}).report.dialect.sheet, "Lists");
        VERIFY_REFUSED("not an xlsx or ods", readFile(zipArchive({{"content.xml", "<text/>"}})));
        VERIFY_REFUSED("has a password",
                       readFile(zipArchive({{"content.xml", "?"}, {"META-INF/manifest.xml", "<encryption-data/>"}})));
    }

    void aCellInColumnXfdIsOneMoreColumn() {
        const std::string header =
            "<row><c t='str'><v>a</v></c><c t='str'><v>b</v></c><c r='XFD1' t='str'><v>far</v></c></row>";
        const Table table =
            readFile(xlsxWorkbook(header + repeated("<row><c><v>1</v></c><c><v>2</v></c></row>", 3000))).table;
        QCOMPARE(table.names(), (std::vector<std::string>{"a", "b", "far"}));
        QCOMPARE(table.rows(), 3000);
    }

    void smallFilesThatStandForHugeTablesAreRefused() {
        const std::string longText = "<si><t>" + std::string(500'000, 'x') + "</t></si>";
        const std::string use = "<c t='s'><v>0</v></c>";
        VERIFY_REFUSED("250 times", readFile(xlsxWorkbook("<row>" + repeated(use, 10'000) + "</row>", longText)));
        VERIFY_REFUSED("250 times", readFile(xlsxWorkbook(repeated("<row>" + use + "</row>", 10'000), longText)));

        const std::string cell =
            "<table-cell number-columns-repeated='2'><p>" + std::string(5000, 'x') + "</p></table-cell>";
        VERIFY_REFUSED("250 times", readFile(odsSheet(odsHeader + "<table-row number-rows-repeated='1000000'>" + cell +
                                                      "</table-row>")));
        VERIFY_REFUSED("damaged",
                       readFile(odsSheet("<table-row number-rows-repeated='2000000000'>" + cell + "</table-row>")));
        VERIFY_REFUSED("damaged", readFile(odsSheet(repeated("<a>", 300) + repeated("</a>", 300))));
        VERIFY_REFUSED("damaged", readFile(odsSheet("<a b='" + std::string(3'000'000, 'x') + "'/>")));
        VERIFY_REFUSED("more than the limit of 100000 columns",
                       readFile("a,b\n1,2\n" + std::string(500'000, ',') + "\n", {.delimiter = ','}));
    }
};

QTEST_APPLESS_MAIN(SourcesTest)
#include "sources_test.moc"
