#include "engine/core/random.h"
#include "engine/formats/read_table.h"
#include "engine/formats/table_stream.h"
#include "engine/table/limits.h"
#include "engine/table/roles.h"
#include "engine/table/values/dates.h"
#include "tests/support/fixtures.h"
#include "tests/support/toy_runs.h"

#include <QStringEncoder>
#include <QTest>
#include <nlohmann/json.hpp>
#include <zlib.h>

using namespace tabscope;
using namespace tabscope::test;
using namespace std::string_literals;

namespace {

using Json = nlohmann::json;
using Grid = std::vector<std::vector<std::string>>;

LoadedTable read(const std::string& text, const ReadSettings& settings = {}) {
    return readTable(TableSource::memory("table.csv", text), settings);
}

/// The names, then the cells.
Grid gridOf(const Table& table) {
    Grid grid{table.names()};
    for (int row = 0; row < table.rows(); ++row) {
        grid.emplace_back();
        for (const Column& column : table.columns()) {
            grid.back().emplace_back(column.text(row));
        }
    }
    return grid;
}

/// Rows parted by " / " and cells by "|".
QString sketch(const Table& table) {
    QStringList rows;
    for (const std::vector<std::string>& row : gridOf(table)) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), QString::fromStdString);
        rows << cells.join('|');
    }
    return rows.join(" / ");
}

Json expectations() {
    return Json::parse(readBytes(fixture("inputs/expected.json")));
}

void checkColumn(const Column& column, const Json& wanted) {
    const ColumnSummary& summary = column.summary();
    QCOMPARE(column.name(), wanted.value("name", column.name()));
    QCOMPARE(typeName(column.type()), wanted.value("type", std::string(typeName(column.type()))));
    QCOMPARE(summary.gaps, wanted.value("missing", summary.gaps));
    QCOMPARE(column.levelCount(), wanted.value("levels", column.levelCount()));
    QVERIFY(wanted.value("role", "") != "input" || suggestRole(column).role == Role::Input);
    QVERIFY(std::abs(summary.mean - wanted.value("mean", summary.mean)) <= 1e-8 * std::abs(summary.mean));
    QVERIFY(formatDate(summary.min).starts_with(wanted.value("min", "")));
    QVERIFY(formatDate(summary.max).starts_with(wanted.value("max", "")));
}

struct LayoutCase {
    const char* name;
    std::string text;
    const char* table;
    const char* warning = nullptr; ///< Part of it. Null if there must be none.
};

const std::vector<LayoutCase> layoutCases{
    {"bars", "a|b\n1|x\n2|y\n", "a|b / 1|x / 2|y"},
    {"aligned with spaces", "  a    b\n  1.5  x\n 22.5  \"y z\" \n", "a|b / 1.5|x / 22.5|y z"},
    {"colons", "a:b:c\n1.5:2:x\n2.5:3:y\n", "a|b|c / 1.5|2|x / 2.5|3|y"},
    {"mixed line ends", "a,b\r\n1,x\n2,y\r3,z", "a|b / 1|x / 2|y / 3|z"},
    {"markdown", "| a | b |\n|---|--:|\n| 1 | x |\n| 2 | y |\n", "a|b / 1|x / 2|y"},
    {"fenced", "```csv\na,b\n1,x\n2,y\n```\n", "a|b / 1|x / 2|y", "above"},
    {"semicolons inside cells", "a,b\n1,x;y\n2,y;z\n", "a|b / 1|x;y / 2|y;z"},
    {"commas inside names", "a, mm;b, kg\n1,5;2,5\n2,5;3,5\n", "a, mm|b, kg / 1,5|2,5 / 2,5|3,5"},
    {"one column of decimal commas", "mass\n1,5\n2,25\n3,5\n", "mass / 1,5 / 2,25 / 3,5"},
    {"one column of names", "name\nAnn Lee\nBo Chan\nCy Orr\n", "name / Ann Lee / Bo Chan / Cy Orr"},
    {"one column of times", "at\n2024-01-03 09:30\n2024-01-04 10:30\n", "at / 2024-01-03 09:30 / 2024-01-04 10:30"},
    {"a quote inside a bare cell", "a,b\n1,5\" pipe\n2,7\" pipe\n", "a|b / 1|5\" pipe / 2|7\" pipe"},
    {"a cell that only starts quoted", "a,b\n\"Big\" Joe,1\nAl,2\n", "a|b / \"Big\" Joe|1 / Al|2"},
    {"undoubled inner quotes", "a,b\n\"say \"hi\" now\",1\nAl,2\n", "a|b / say \"hi\" now|1 / Al|2"},
    {"backslash escapes", "a,b\n\"x \\\"y\\\", z\",1\n\"5\\\"\",2\n", "a|b / x \"y\", z|1 / 5\"|2"},
    {"a path that ends in a backslash", "a,b\n\"C:\\\",1\n\"D:\\\",2\n", "a|b / C:\\|1 / D:\\|2"},
    {"single quotes", "'a','b'\n'x, y',1\n'z',2\n", "a|b / x, y|1 / z|2"},
    {"apostrophes", "a,b\n'tis,1\nO'Neil,2\n", "a|b / 'tis|1 / O'Neil|2"},
    {"two stray quotes that pair up", "a,b,c\n1,2,\"x\n3,4,y\n5,6,z\"\n7,8,w\n", "a|b|c / 1|2|x\n3,4,y\n5,6,z / 7|8|w",
     "stray quote"},
    {"comments above", "# one, two\n# three\na,b\n1,x\n2,y\n", "a|b / 1|x / 2|y"},
    {"a comment among the rows", "a,b\n1,x\n# later, more\n2,y\n", "a|b / 1|x / 2|y", "comment"},
    {"a header behind a comment sign", "# a,b\n1.5,2\n3,4\n5,6\n", "a|b / 1.5|2 / 3|4 / 5|6"},
    {"a column called #", "#,b\n1,#f00\n2,#0f0\n", "#|b / 1|#f00 / 2|#0f0"},
    {"colours in the first column", "a,b\n#f00,1\n#0f0,2\n", "a|b / #f00|1 / #0f0|2"},
    {"keys and values above", "Operator,Lee,\nBatch,7,\n\na,b,c\n1,2,x\n3,4,y\n5,6,z\n",
     "a|b|c / 1|2|x / 3|4|y / 5|6|z", "above"},
    {"a title above text", "Staff list\n\nname,town\nAnn,Rome\nBo,Oslo\n", "name|town / Ann|Rome / Bo|Oslo", "above"},
    {"a row of groups", "Size,,Kind\nw,h,k\n1,2,x\n3,4,y\n5,6,z\n", "w|h|k / 1|2|x / 3|4|y / 5|6|z", "above"},
    {"units", "w,m,k\nmm,kg,\n1,2,x\n3,4,y\n5,6,z\n", "w|m|k / 1|2|x / 3|4|y / 5|6|z", "units"},
    {"dashes for units", "w,m,k\n-,-,\n1,2,x\n3,4,y\n5,6,z\n", "w|m|k / 1|2|x / 3|4|y / 5|6|z", "units"},
    {"a repeated header", "a,b\n1,x\n\uFEFFa,b\n2,y\n", "a|b / 1|x / 2|y", "repeats the header"},
    {"years as names", "land,2019,2020\nx,1.5,2\ny,3,4\n", "land|2019|2020 / x|1.5|2 / y|3|4"},
    {"one year as a name", "land,2019\nx,1.5\ny,3\n", "land|2019 / x|1.5 / y|3"},
    {"numbers as names", "0,1,2\n5,1.5,2\n7,3,4\n", "0|1|2 / 5|1.5|2 / 7|3|4"},
    {"text without a header", "red,s\nblue,m\nred,m\nred,l\nblue,s\n",
     "column 1|column 2 / red|s / blue|m / red|m / red|l / blue|s", "without a header"},
    {"row names from R", "a,b\n\"1\",5.5,x\n\"2\",6.5,y\n", "column 1|a|b / 1|5.5|x / 2|6.5|y"},
    {"a delimiter after each row", "a,b\n1,x,\n2,y,\n", "a|b / 1|x / 2|y"},
    {"empty margins", ",a,b,,\n,1,x,,\n,2,y,,\n", "a|b / 1|x / 2|y"},
    {"a line break in a name", "\"a\n(mm)\",b\n1,x\n2,y\n", "a (mm)|b / 1|x / 2|y"},
    {"repeated names", "a,a,a (2)\n1,2,3\n4,5,7\n", "a|a (3)|a (2) / 1|2|3 / 4|5|7", "repeats the name"},
    {"subtotals", "k,n\nx,1\ny,2\nSubtotal,3\nx,4\ny,5\nSubtotal,9\nGrand total,12\n", "k|n / x|1 / y|2 / x|4 / y|5",
     "total"},
    {"a total without a label", "k,n\nx,1\ny,2\nx,4\ny,5\n,12\n", "k|n / x|1 / y|2 / x|4 / y|5", "total"},
    {"a Japanese total", "k,n\nx,1\ny,2\n合計,3\n", "k|n / x|1 / y|2", "total"},
    {"Total as a level", "k,n\nShell,1\nBP,2\nTotal,7\nBP,4\nTotal,5\n",
     "k|n / Shell|1 / BP|2 / Total|7 / BP|4 / Total|5"},
    {"a name that starts with Total", "k,n\nAlien,8\nHeat,9\nTotal Recall,7\n",
     "k|n / Alien|8 / Heat|9 / Total Recall|7"},
    {"Average as a level", "k,n\nGood,1\nPoor,2\nAverage,9\n", "k|n / Good|1 / Poor|2 / Average|9"},
    {"a source with a comma", "k,n\nx,1\ny,2\nz,4\nSource: survey, spring\n", "k|n / x|1 / y|2 / z|4", "note"},
    {"a last row with gaps", "k,n,m\nx,1,2\ny,2,3\nx,,\n", "k|n|m / x|1|2 / y|2|3 / x||"},
    {"a last row after a blank line", "k,n\nx,1\ny,2\n\nz,4\n", "k|n / x|1 / y|2 / z|4"},
    {"a single row", "k,n\nx,1\n", "k|n / x|1"},
    {"an end-of-file mark", "k,n\nx,1\ny,2\n\x1A", "k|n / x|1 / y|2"},
    {"UTF-16 without a mark", "a\0,\0b\0\n\0001\0,\0\xE9\0\n\0"s, "a|b / 1|é"},
    {"one kanji of Shift-JIS", "k,n\n\x92j,1\n\x8F\x97,2\n", "k|n / 男|1 / 女|2", "encoding is uncertain"},
    {"a stray byte in UTF-8", "\uFEFFk,n\nKöln,1\nS\xE8te,3\n", "k|n / Köln|1 / S\uFFFDte|3", "not valid"},
    {"one accent in UTF-8", "city,temp °C\nRome,1\nParis,2\n", "city|temp °C / Rome|1 / Paris|2"},
    {"the guards of our own export", "'@k,n\n'-low,1\n'=x,2\n'tis,3\n", "@k|n / -low|1 / =x|2 / 'tis|3"},
    {"years above numbers like them", "k,2021,2022,2023\nx,1985,2011,2009\ny,1903,2004,2081\n",
     "k|2021|2022|2023 / x|1985|2011|2009 / y|1903|2004|2081"},
    {"months as names", "k,2024-01,2024-02\nx,13,24\ny,76,34\n", "k|2024-01|2024-02 / x|13|24 / y|76|34"},
    {"years under merged names", "k,sales,,cost,\n,2023,2024,2023,2024\nx,1,2,3,4\ny,5,6,7,9\n",
     "k|sales 2023|sales 2024|cost 2023|cost 2024 / x|1|2|3|4 / y|5|6|7|9", "joined"},
    {"years in the first row", "k,from,to\n,2023,2024\nx,2001,2004\ny,1999,2004\n",
     "k|from|to / |2023|2024 / x|2001|2004 / y|1999|2004"},
    {"a total in an unknown language", "k,n,m\nx,1,5\ny,2,6\nx,4,7\ny,5,8\nYhteensä,12,26\n",
     "k|n|m / x|1|5 / y|2|6 / x|4|7 / y|5|8", "total"},
    {"a total above its rows", "k,n,m\nWorld,12,26\nx,1,5\ny,2,6\nx,4,7\ny,5,8\n",
     "k|n|m / x|1|5 / y|2|6 / x|4|7 / y|5|8", "total"},
    {"Total as the first level", "k,n\nTotal,9\nBP,2\nShell,3\n", "k|n / Total|9 / BP|2 / Shell|3"},
    {"one line that ends in a delimiter", "a,b\n1,x\n2,y,\n3,z\n", "a|b / 1|x / 2|y / 3|z"},
};

std::string gzipped(const std::string& text) {
    // qCompress gives a length, a zlib header, the deflated bytes and a checksum.
    const QByteArray packed = qCompress(QByteArray::fromStdString(text));
    const auto crc = static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
    const std::array<std::uint32_t, 2> trailer{crc, static_cast<std::uint32_t>(text.size())};
    return "\x1F\x8B\x08\0\0\0\0\0\0\x03"s + packed.sliced(6, packed.size() - 10).toStdString() +
           std::string(reinterpret_cast<const char*>(trailer.data()), sizeof trailer);
}

Grid randomGrid(Random& random) {
    const std::vector<std::string> words{"red",  "a,b",  "x;y",  "p|q", "5\" pipe", "two\nlines",
                                         "温度", "Köln", "it's", "",    " padded "};
    const int columns = 2 + random.below(5);
    Grid grid(12 + random.below(30));
    for (int column = 0; column < columns; ++column) {
        const int kind = column == 0 ? 0 : random.below(3);
        grid[0].push_back("name" + std::to_string(column) + (random.below(3) == 0 ? " (µg)" : ""));
        for (std::size_t row = 1; row < grid.size(); ++row) {
            const std::string number = std::to_string(random.below(2000) - 500) + ".5";
            grid[row].push_back(kind == 0   ? number
                                : kind == 1 ? words[random.below(std::ssize(words))]
                                            : formatDate(86400.0 * random.below(20000)));
        }
    }
    return grid;
}

std::string inRandomDialect(const Grid& grid, Random& random) {
    const char delimiter = ",;\t|"[random.below(4)];
    const std::string lineEnd = std::array{"\n", "\r\n", "\r"}[random.below(3)];
    const std::string padding = random.below(3) == 0 ? " " : "";
    const bool quoteAll = random.below(3) == 0;
    std::string text = std::array{""s, "# made by a script" + lineEnd, "A title" + lineEnd + lineEnd}[random.below(3)];
    for (const std::vector<std::string>& row : grid) {
        for (const std::string& cell : row) {
            const bool quoted =
                quoteAll || cell.starts_with(' ') || cell.find_first_of("\"\n"s + delimiter) != cell.npos;
            text += &cell == row.data() ? "" : delimiter + padding;
            text += quoted ? '"' + QString::fromStdString(cell).replace("\"", "\"\"").toStdString() + '"' : cell;
        }
        text += lineEnd + (random.below(10) == 0 ? lineEnd : "");
    }
    const auto encoding =
        std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}[random.below(3)];
    QStringEncoder encode(encoding,
                          random.below(2) == 0 ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    text = QByteArray(encode(QString::fromStdString(text))).toStdString();
    return random.below(4) == 0 ? gzipped(text) : text;
}

std::string repeated(const std::string& text, int times) {
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT
private slots:
    void filesAsPeopleSaveThem_data() {
        const Json cases = expectations();
        QTest::addColumn<QString>("file");
        for (const auto& item : cases.items()) {
            QTest::newRow(item.key().c_str()) << QString::fromStdString(item.key());
        }
    }

    void filesAsPeopleSaveThem() {
        QFETCH(QString, file);
        const Json wanted = expectations().at(file.toStdString());
        const TableSource source = TableSource::file(fixture("inputs") / file.toStdString());
        if (wanted.contains("error")) {
            const std::string words = wanted["line"].is_null() ? file.toStdString() : "line " + wanted["line"].dump();
            VERIFY_REFUSED(words.c_str(), readTable(source));
            return;
        }
        LoadedTable loaded = readTable(source);
        if (wanted.contains("or_message")) { // The file is too short to tell its encoding.
            QVERIFY(textOf(loaded.warnings()).contains("encoding is uncertain"));
            loaded = readTable(source, {.encoding = "Shift_JIS"});
        }
        const bool warned = !loaded.notices().empty();
        QCOMPARE(loaded.table.rows(), wanted.value("rows", loaded.table.rows()));
        QCOMPARE(warned, wanted.value("warning", warned));
        QCOMPARE(loaded.table.columnCount(), std::ssize(wanted["columns"]));
        for (int column = 0; column < loaded.table.columnCount(); ++column) {
            checkColumn(loaded.table.column(column), wanted["columns"][column]);
        }
    }

    void layouts_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(layoutCases); ++index) {
            QTest::newRow(layoutCases[index].name) << index;
        }
    }

    void layouts() {
        QFETCH(int, index);
        const LayoutCase& wanted = layoutCases[index];
        const LoadedTable loaded = read(wanted.text);
        const QString warnings = textOf(loaded.notices());
        QCOMPARE(sketch(loaded.table), wanted.table);
        QVERIFY2(wanted.warning != nullptr ? warnings.contains(wanted.warning) : warnings.isEmpty(),
                 qPrintable(warnings));
    }

    void aTableInAnyDialectReadsBack() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Grid grid = randomGrid(random);
            const Table table = read(inRandomDialect(grid, random)).table;
            QVERIFY2(gridOf(table) == grid, qPrintable(QString("seed %1: %2").arg(seed).arg(sketch(table))));
        }
    }

    void everyLineIsAccountedFor() {
        const LoadedTable loaded = read("Title\n\nk,n\n\"x\ny\",1\n\n\nz,2\nk,n\nTotal,3\n* a note\n");
        QStringList skipped;
        for (const SkippedLines& lines : loaded.report.skipped) {
            skipped << QString("%1-%2 %3").arg(lines.first).arg(lines.last).arg(describe(lines.reason).text().c_str());
        }
        QCOMPARE(skipped.join(", "),
                 "1-1 Above the table, 2-2 Blank, 6-7 Blank, 9-9 Repeated header, 10-10 Total, 11-11 Note");
        QCOMPARE(loaded.report.skippedLines, 7);
        QCOMPARE(loaded.table.rows(), 2);
    }

    void eachDetectedPartCanBeOverridden() {
        QCOMPARE(sketch(read("a;b,c\n1;2,3\n", {.delimiter = ','}).table), "a;b|c / 1;2|3");
        QCOMPARE(sketch(read("a,b\n\"x,1\n", {.quote = '\0'}).table), "a|b / \"x|1");
        QCOMPARE(sketch(read("\"odd\nx,y\na,b\n1,2\n", {.skipLines = 2}).table), "a|b / 1|2");
        QCOMPARE(sketch(read("5,7\n1,2\n", {.header = true}).table), "5|7 / 1|2");
        QCOMPARE(sketch(read("a,b\n1,2\n", {.header = false}).table), "column 1|column 2 / a|b / 1|2");
        QCOMPARE(sketch(read("k,n\n\xEC\xE8\xF0,1\n", {.encoding = "windows-1251"}).table), "k|n / мир|1");
        QCOMPARE(read("k,n\nx,1\ny,2\nTotal,3\n", {.keepAllRows = true}).table.rows(), 3);
        QCOMPARE(read("k\n1\n2\n", {.types = {{"k", ColumnType::Category}}}).table.column(0).levelCount(), 2);
        QCOMPARE(read("k\n1.234\n", {.format = {DecimalMark::Comma}}).table.column(0).number(0), 1234);
        QVERIFY_THROWS_EXCEPTION(UsageError, read("k\n1\n", {.encoding = "runes"}));
    }

    void aColumnFollowsTheFormatThatTheOthersProve() {
        const LoadedTable loaded =
            read("a\tb\tc\td\n1.234\t2,5\t01/02/2024\t25/02/2024\n2.500\t3,75\t03/04/2024\t26/02/2024\n");
        QCOMPARE(loaded.table.column("a").number(0), 1234);
        QCOMPARE(formatDate(loaded.table.column("c").number(0)), "2024-02-01");
        QCOMPARE(textOf(loaded.notices()), "");
        QVERIFY(textOf(read("a;k\n1.234;x\n2.500;y\n").notices()).contains("thousands separator"));
    }

    void cellsOfAnyLengthSurviveTheEndsOfBlocks() {
        const auto cell = [](int row) {
            return std::string("a \"bcdefghijklmnopqrstuvwxyz").substr(0, row % 27) + '.';
        };
        std::string text = "n,note\n";
        for (int row = 0; row < 60'000; ++row) {
            const QString escaped = QString::fromStdString(cell(row)).replace('"', "\"\"");
            text += std::to_string(row % 7) + ",\"" + escaped.toStdString() + "\"\n";
        }
        const Table table = read(text).table;
        QCOMPARE(table.rows(), 60'000);
        for (int row = 0; row < table.rows(); ++row) {
            QCOMPARE(table.column("note").text(row), cell(row));
        }
    }

    void bytesThatTheEncodingLacksAreCounted() {
        const LoadedTable loaded = read("k,n\n\x92j,1\nx\x81,2\n\xFDy,3\n", {.encoding = "Shift_JIS"});
        QCOMPARE(loaded.table.column("n").summary().gaps, 0);
        QVERIFY(textOf(loaded.warnings()).contains("2 characters are not valid Shift_JIS"));
    }

    void eachCorrectionOfTheLayoutCanBeUndoneAlone() {
        const std::string text = "k,n,m\n,mm,kg\nx,1,5\n# later\ny,2,6\nk,n,m\nx,4,7\nTotal,7,18\nSource: a survey\n";
        const LoadedTable loaded = read(text);
        QCOMPARE(loaded.table.rows(), 3);
        QCOMPARE(loaded.report.checks.size(), 5);
        for (const Check& check : loaded.report.checks) {
            QVERIFY2(read(text, {.undone = {check.undoKey}}).table.rows() > 3, check.undoKey.c_str());
            QVERIFY(std::ranges::count(read(text, {.undone = {check.undoKey}}).checks(), check) == 0);
        }
    }

    void aTotalAboveALongTableIsLeftOut() {
        QCOMPARE(read("k,n\nTotal,3000\n" + repeated("x,1\ny,2\n", 1000)).table.rows(), 2000);
    }

    void theLastLineOfALongFileCounts() {
        const std::string rows = repeated("\"plain\r\ntext\",1,01/02/2024\r\n", 25'000);
        const Table table = read("k,n,d\r\n" + rows + "\x92j\x90\xAB,2.5,25/12/2024\r\n").table;
        QCOMPARE(table.rows(), 25'001);
        QCOMPARE(table.column("k").text(25'000), "男性");
        QCOMPARE(table.column("k").levelCount(), 2);
        QCOMPARE(formatDate(table.column("d").number(0)), "2024-02-01");
        VERIFY_REFUSED("line 50002", read("k,n,d\r\n" + rows + "\"open,1,2\r\n" + rows));
    }

    void aStreamGivesTheRowsAndFormatsOfTheWholeFile() {
        const std::string text =
            "d,n\n" + repeated("01/02/2024,1\n", 400) + "03/04/2024\n" + repeated("25/02/2024,1\n", 20) + "Total,420\n";
        const LoadedTable whole = read(text);
        RunContext context;
        const TableStream stream(TableSource::memory("table.csv", text), {}, context, 500);
        std::vector<double> dates;
        Rows ragged;
        stream.forEachBatch(context, [&](const TableBatch& batch) {
            std::ranges::copy(batch.table.column(0).numbers(), std::back_inserter(dates));
            for (const int row : batch.raggedRows) {
                ragged.push_back(batch.firstRow + row);
            }
        });
        QCOMPARE(dates, whole.table.column(0).numbers());
        QCOMPARE(ragged, Rows{400});
        QCOMPARE(stream.report().warnings, whole.report.warnings);
        QCOMPARE(stream.report().checks, whole.report.checks);
    }

    void whatCannotBeReadIsRefusedByName() {
        VERIFY_REFUSED("No such file", readTable(TableSource::file(fixture("nothing.csv"))));
        VERIFY_REFUSED("directory", readTable(TableSource::file(fixture("inputs"))));
        VERIFY_REFUSED("empty", read("\n ,,\n"));
        VERIFY_REFUSED("damaged", read("\xD0\xCF\x11\xE0 and so on"));
        VERIFY_REFUSED("JSON", read("[\n  {\"a\": 1, \"b\": 2}\n]"));
        VERIFY_REFUSED("limit is 100000", read(repeated(repeated("1,", limits::columns) + "1\n", 2)));
        VERIFY_REFUSED("Line 3 has a cell longer", read("a,b\n1,x\n2," + std::string(limits::cellBytes + 1, 'x')));
    }

    void gzipMembersAreJoined() {
        QCOMPARE(sketch(read(gzipped("a,b\n1,x\n") + gzipped("2,y\n")).table), "a|b / 1|x / 2|y");
    }

    void readingReportsProgressAndCanBeCancelled() {
        double reached = 0;
        RunContext context([&](const Progress& progress) {
            reached = progress.fraction;
            context.cancel();
        });
        const TableSource source =
            TableSource::memory("long.csv", "a,b\n" + repeated("1," + std::string(99, 'x') + "\n", 40'000));
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTable(source, {}, context));
        QVERIFY(reached > 0 && reached < 0.5);
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "reading_test.moc"
