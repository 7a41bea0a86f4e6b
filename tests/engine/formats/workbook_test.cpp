#include "engine/formats/read_table.h"
#include "engine/formats/sheets/zip_archive.h"
#include "engine/formats/table_writer.h"
#include "tests/support/toy_runs.h"

#include <QTemporaryDir>
#include <QTest>
#include <zip.h>

using namespace tabscope;
using namespace tabscope::test;

namespace {

/// The parts of a workbook, as a test spells them out.
struct Book {
    std::string rows;
    std::string strings;
    std::string properties;
    std::string prologue;
    std::string epilogue;
};

std::string link(const std::string& id, const std::string& kind, const std::string& target) {
    return "<Relationship Id='" + id + "' Type='relationships/" + kind + "' Target='" + target + "'/>";
}

/// A row from column A on, of cells such as "t='b'><v>1</v>".
std::string row(const std::vector<std::string>& cells) {
    std::string text = "<row>";
    for (const std::string& cell : cells) {
        text += "<c " + cell + "</c>";
    }
    return text + "</row>";
}

std::string word(const std::string& text) {
    return "t='inlineStr'><is><t>" + text + "</t></is>";
}

std::string number(const std::string& digits, int style = 0) {
    return "s='" + std::to_string(style) + "'><v>" + digits + "</v>";
}

std::vector<std::string> cellsOf(const Table& table, int index) {
    std::vector<std::string> cells;
    for (const Column& column : table.columns()) {
        cells.emplace_back(column.text(index));
    }
    return cells;
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::filesystem::path path(const char* name) const { return folder_.filePath(name).toStdString(); }

    TableSource zipped(const std::map<std::string, std::string>& parts) const {
        zip_t* archive = zip_open(path("book").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, text] : parts) {
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
        }
        zip_close(archive);
        return TableSource::file(path("book"));
    }

    LoadedTable read(const Book& book, const ReadSettings& settings = {}) const {
        const TableSource source = zipped(
            {{"_rels/.rels", "<all>" + link("a", "officeDocument", "/xl/main.xml") + "</all>"},
             {"xl/_rels/main.xml.rels",
              "<all>" + link("1", "worksheet", "one.xml") + link("2", "worksheet", "/xl/two.xml") +
                  link("3", "sharedStrings", "strings.xml") + link("4", "styles", "styles.xml") + "</all>"},
             {"xl/main.xml",
              "<x:workbook>" + book.properties +
                  "<x:sheet name='Lists' state='hidden' r:id='1'/><x:sheet name='Data' r:id='2'/></x:workbook>"},
             {"xl/one.xml", "<sheet>" + row({word("hidden")}) + row({number("1")}) + "</sheet>"},
             {"xl/two.xml", book.prologue + "<sheet>" + book.rows + book.epilogue + "</sheet>"},
             {"xl/strings.xml", "<sst>" + book.strings + "</sst>"},
             {"xl/styles.xml",
              "<all><numFmt numFmtId='164' formatCode='[$-411]yyyy\"年\"m\"月\" h:mm'/>"
              "<numFmt numFmtId='165' formatCode='00000'/><numFmt numFmtId='166' formatCode='[Red]0.0 \"days\"'/>"
              "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/>"
              "<xf numFmtId='165'/><xf numFmtId='166'/><xf numFmtId='20'/></cellXfs></all>"}});
        return readTable(source, settings);
    }

private slots:
    void numberFormatsDecideWhatANumberMeans() {
        const std::string rows = row({word("a"), word("b"), word("c"), word("d"), word("e"), word("f")}) +
                                 row({number("45356", 1), number("45356.75", 2), number("42", 3), number("1.234", 4),
                                      number("0.5", 5), number("0.30000000000000004")});
        const LoadedTable loaded = read({rows});
        QCOMPARE(cellsOf(loaded.table, 0),
                 (std::vector<std::string>{"2024-03-05", "2024-03-05 18:00:00", "00042", "1.234", "12:00:00", "0.3"}));
        QCOMPARE(textOf(loaded.notices()), "");
        QCOMPARE(read({.rows = rows, .properties = "<x:workbookPr date1904='1'/>"}).table.column(0).text(0),
                 "2028-03-06");
    }

    void textFormulasAndErrors() {
        const LoadedTable loaded =
            read({row({word("a"), word("b"), word("c"), word("d"), word("e")}) +
                      row({"t='s'><v>0</v>", "t='b'><v>1</v>", "t='e'><f>1/0</f><v>#DIV/0!</v>", "><f>1+1</f><v>2</v>",
                           "><f>A1</f>"}),
                  "<si><r><t>東</t></r><r><t>京_x000D_</t></r><rPh><t>トウキョウ</t></rPh></si>"});
        QCOMPARE(cellsOf(loaded.table, 0), (std::vector<std::string>{"東京\r", "TRUE", "#DIV/0!", "2", ""}));
        QVERIFY(loaded.table.column("c").isGap(0));
        QVERIFY(textOf(loaded.notices()).contains("without its value"));
    }

    void numberCellsKeepTheirValueBesideTextWithDecimalCommas() {
        const Book book{row({word("a"), word("b")}) + row({number("6.789"), word("3.750")}) +
                        row({word("2,25"), word("1.200")}) + row({word("1.500"), word("900")}) +
                        row({word("4,5"), word("800")})};
        for (const DecimalMark chosen : {DecimalMark::Unknown, DecimalMark::Comma}) {
            const Table table = read(book, {.format = {chosen}}).table;
            QCOMPARE(table.column("a").numbers(), (std::vector{6.789, 2.25, 1500.0, 4.5}));
            QCOMPARE(table.column("b").numbers(), (std::vector{3750.0, 1200.0, 900.0, 800.0}));
        }
    }

    void cellsAsOtherProgramsWriteThem() {
        const LoadedTable loaded = read({row({word("a"), word("b"), word("c"), word("d"), word("e"), word("f")}) +
                                         row({"t='b'><v>false</v>", "t='e'><v>#FIELD!</v>", word("_xD83D__xDC4D_"),
                                              word("_x005F_x0041_"), number("-1.5", 5), number("0.000708912", 5)})},
                                        {.header = true});
        QCOMPARE(cellsOf(loaded.table, 0),
                 (std::vector<std::string>{"FALSE", "#N/A", "👍", "_x0041_", "-36:00:00", "00:01:01.25"}));
    }

    void aMergedCellBelongsToEachOfItsRows() {
        const std::string lone = "<row><c r='B1' " + number("2") + "</c></row>";
        const Book book{.rows = row({word("a"), word("b")}) + row({word("north"), number("1")}) + lone + lone,
                        .epilogue = "<mergeCells><mergeCell ref='A2:A3'/></mergeCells>"};
        const LoadedTable loaded = read(book);
        QCOMPARE(cellsOf(loaded.table, 1), (std::vector<std::string>{"north", "2"}));
        QCOMPARE(cellsOf(loaded.table, 2), (std::vector<std::string>{"", "2"}));
        QCOMPARE(read(book, {.undone = {loaded.checks().at(0).undoKey}}).table.column("a").summary().gaps, 2);
    }

    void hiddenRowsAreKeptAndMentioned() {
        const Book book{row({word("a")}) + row({number("1")}) + "<row hidden='1'><c " + number("2") + "</c></row>"};
        const LoadedTable loaded = read(book);
        QCOMPARE(loaded.table.rows(), 2);
        QVERIFY(textOf(loaded.notices()).contains("Row 3 of the sheet is hidden"));
        QCOMPARE(read(book, {.undone = {loaded.checks().at(0).undoKey}}).table.rows(), 1);
    }

    void aTableMayStartAnywhere() {
        const LoadedTable loaded =
            read({"<row r='3'><c r='C3' " + word("a") + "</c><c " + word("b") + "</c></row><row r='4'><c r='D4' " +
                  number("1") + "</c></row><row r='9'><c r='C9' " + number("2") + "</c></row>"});
        QCOMPARE(loaded.table.names(), (std::vector<std::string>{"a", "b"}));
        QCOMPARE(cellsOf(loaded.table, 0), (std::vector<std::string>{"", "1"}));
        QCOMPARE(loaded.report.skippedLines, 6);
        QCOMPARE(textOf(loaded.notices()), "");
    }

    void theFirstVisibleSheetIsReadUnlessAnotherIsNamed() {
        const Book book{row({word("shown")}) + row({number("1")})};
        QCOMPARE(read(book).report.dialect.sheet, "Data");
        QCOMPARE(read(book, {.sheet = "lists"}).table.column(0).name(), "hidden");
        VERIFY_REFUSED("It has: “Data”, “Lists”", read(book, {.sheet = "Sums"}));
    }

    void damageIsNamed() {
        VERIFY_REFUSED("damaged", read({"<row><c>"}));
        VERIFY_REFUSED("damaged", read({row({"t='s'><v>7</v>"})}));
        VERIFY_REFUSED("damaged", read({row({"r='ZZZZZZZZZZ1'><v>7</v>"})}));
        VERIFY_REFUSED("damaged", read({.rows = row({word("&a;")}), .prologue = "<!DOCTYPE s [<!ENTITY a 'b'>]>"}));
        VERIFY_REFUSED("not an xlsx", readTable(zipped({{"table.csv", "a,b"}})));
        VERIFY_REFUSED("damaged", readTable(TableSource::memory("cut.xlsx", readBytes(path("book")).substr(0, 40))));
    }

    void anExportedTableReadsBackWithItsValues() {
        const Table table = Table::fromRows({"day", "month", "time", "mass", "typed"},
                                            {{"2024-03-05", "Aug-24", "25:47:03", "800 g", "1,250"},
                                             {"9999-12-31", "Sep-24", "0:10:00", "2.5 kg", "3.125"}});
        const auto writer = openTableWriter(path("out.xlsx"));
        writer->row(table.names());
        for (int index = 0; index < table.rows(); ++index) {
            for (const Column& column : table.columns()) {
                writer->cell(column, index);
            }
            writer->endRow();
        }
        writer->commit();
        const Table again = readTable(TableSource::file(path("out.xlsx"))).table;
        QCOMPARE(cellsOf(again, 0), (std::vector<std::string>{"2024-03-05", "Aug-24", "25:47:03", "800 g", "1.25"}));
        QCOMPARE(cellsOf(again, 1), (std::vector<std::string>{"9999-12-31", "Sep-24", "00:10:00", "2.5 kg", "3.125"}));
    }

    void anExportKeepsCodesAndFormulasAsText() {
        const std::vector<std::string> cells{"0042312", "=1+2", "12345678901234567890", "日本語", "-2.5", "a\x01<b>"};
        const auto writer = openTableWriter(path("out.xlsx"));
        writer->row(std::vector<std::string>{"a", "b", "c", "d", "e", "f"});
        writer->row(cells);
        writer->commit();
        QCOMPARE(cellsOf(readTable(TableSource::file(path("out.xlsx"))).table, 0), cells);

        std::string sheet;
        const Archive archive(TableSource::file(path("out.xlsx")));
        archive.open("xl/worksheets/sheet1.xml")->append(sheet, 10'000);
        QVERIFY(sheet.find("<t>0042312</t>") != sheet.npos && sheet.find("<v>-2.5</v>") != sheet.npos);
        QVERIFY(sheet.find("<f>") == sheet.npos);
    }
};

QTEST_APPLESS_MAIN(WorkbookTest)
#include "workbook_test.moc"
