#include "engine/core/archive.h"
#include "engine/formats/read_table.h"
#include "engine/store/stored_parts.h"
#include "engine/table/inference/column_profile.h"
#include "engine/table/roles.h"
#include "engine/table/values/dates.h"
#include "tests/support/toy_runs.h"

#include <QTest>

#include <cmath>

using namespace tabscope;
using namespace tabscope::test;

namespace {

/// Reads one column, whose cells are parted by "|".
LoadedTable readColumn(const QString& cells, const std::string& name = "x", const Undone& undone = {}) {
    const std::string text = name + "\n" + QString(cells).replace('|', '\n').toStdString();
    return readTable(TableSource::memory("table.txt", text),
                     {.delimiter = '\t', .header = true, .keepAllRows = true, .undone = undone});
}

QString spelled(double value, ColumnType type) {
    if (std::isnan(value)) {
        return "_";
    }
    return type == ColumnType::Date ? QString::fromStdString(formatDate(value)) : QString::number(value, 'g', 10);
}

/// The values, with "_" for a gap; or for labels, their number.
QString meaningOf(const Column& column) {
    if (!column.isNumeric()) {
        return QString("%1 labels").arg(column.levelCount());
    }
    QStringList values;
    for (const double value : column.numbers()) {
        values << spelled(value, column.type());
    }
    return values.join('|');
}

/// How a model that was trained on `training` reads a cell of a later table.
QString readLater(const QString& training, const char* cell, const std::string& name = "x") {
    const Column column = readColumn(training, name).table.column(0);
    return spelled(readValue(cell, column.type(), column.format()), column.type());
}

struct Case {
    const char* cells;
    const char* meaning;
    const char* key = nullptr; ///< Of the one check. Null if the column must be read without a word.
    const char* name = "x";
};

const std::vector<Case> cases{
    {"850K|1.2M|$3bn|950|(2.5k)", "850000|1200000|3000000000|950|-2500", "multipliers"},
    {"1,5 Mio. €|800 Tsd. €", "1500000|800000", "multipliers"},
    {"3.5万円|1億円|9,800円", "35000|100000000|9800", "multipliers"},
    {"£1.2m|£3m", "1200000|3000000", "multipliers"},
    {"1.2m|3m|0.8m", "1.2|3|0.8"},
    {"293.5 K|300 K", "293.5|300"},
    {"4K|8K|4K|HD|4K|8K", "3 labels"},
    {"12A|14A|3A|7A|9A|21A|12A", "6 labels"},
    {"800 g|2.5 kg|300g", "800|2500|300", "units"},
    {"1.5 L|330 ml|2 L|75cl", "1.5|0.33|2|0.75", "units"},
    {"90 min|2 h|30 min", "90|120|30", "units"},
    {"36.5 psi|40 psi|28.7 PSI", "36.5|40|28.7"},
    {"77dBA|56dBA|70dBA|55dBA|58dBA|61dBA", "77|56|70|55|58|61"},
    {"36 months|60 months|36 months", "2 labels"},
    {"1d|2h|1d", "2 labels"},
    {"5 kg|2 cm|5 kg", "2 labels"},
    {"1 year|2 years|3 years|10+ years|10+ years|4 years|5 years", "6 labels"},
    {"120 PLN|PLN 45|7.5PLN", "120|45|7.5"},
    {"TOP 10|TOP 20|TOP 10", "2 labels"},
    {"750,-|1.250,--|12,50|€ 3,-", "750|1250|12.5|3"},
    {"$ -|$ 5.25|$-|$ (3.50)", "0|5.25|0|-3.5", "dashes"},
    {"-|1,200.50|(30.00)", "0|1200.5|-30", "dashes"},
    {"-|1,200.50|0.00", "_|1200.5|0"},
    {"-|5.5|7", "_|5.5|7"},
    {"<0.5|<0.5|< 1|<0.5|0.7|2.5|3|>100", "0.25|0.25|0.5|0.25|0.7|2.5|3|100", "limits"},
    {"<1|<1|<1|<1|2|9|4", "0.5|0.5|0.5|0.5|2|9|4", "limits"},
    {"<LOD|<LOD|<LOD|0.7|2.5", "_|_|_|0.7|2.5"},
    {"<=50K|>50K|<=50K", "2 labels"},
    {"1|2|>3|>3|>3|1|2|3", "4 labels"},
    {"1.250|1,500|3.125", "1.25|1.5|3.125", "decimal-marks"},
    {"1.250|1,500|850", "1250|1500|850", "decimal-marks"},
    {"14:30|9:15|00:45", "14.5|9.25|0.75"},
    {"2:30 PM|12:15 am|9 a.m.|12:00 PM|午後3時30分|14h45", "14.5|0.25|9|12|15.5|14.75"},
    {"1:30:00|45:15:00|-0:45:00|2 days 03:00:00|1 day, 0:30:00", "1.5|45.25|-0.75|51|24.5"},
    {"1h 30m|45m|2h|PT1H15M", "1.5|0.75|2|1.25"},
    {"59:30|1:02:15|48:45", "59.5|62.25|48.75"},
    {"1:30.6|2:15.0|3:00.3", "1.51|2.25|3.005"},
    {"16:10|16:9|4:3|16:10|16:10", "3 labels"},
    {"1:10|1:20|1:40", "3 labels"},
    {"3.1|3.10|3.9|3.10|3.2", "4 labels", "versions"},
    {"3.8|3.9|3.10|3.11|3.9", "4 labels", "versions"},
    {"1.1|1.10|1.2|1.10|2.0", "4 labels", "versions"},
    {"1.1|1.10|1.2|1.20|1.10", "1.1|1.1|1.2|1.2|1.1"},
    {"2.1|2.10|1.5|2.1", "3 labels", "versions", "firmware"},
    {"3.1|3.10|3.9|3.10|4.05", "3.1|3.1|3.9|3.1|4.05"},
    {"3.1|3.10|3.9|3.1|3.2", "3.1|3.1|3.9|3.1|3.2"},
    {"Yes|yes|YES|No|No.", "2 labels", "spellings"},
    {"None|Mild|None|Severe", "3 labels"},
    {"Aug-24|Sep 24|Okt-24|Jan '25", "2024-08-01|2024-09-01|2024-10-01|2025-01-01"},
    {"Aug-01|Sep-30|Oct-15", "3 labels"},
    {"08.2024|09.2024|10.2024|1.2025|02.2025|03.2025",
     "2024-08-01|2024-09-01|2024-10-01|2025-01-01|2025-02-01|2025-03-01", "months"},
    {"202408|202409|202410|202501|202502|202503", "2024-08-01|2024-09-01|2024-10-01|2025-01-01|2025-02-01|2025-03-01",
     "months"},
    {"8.2024|9.2024|3.2021|1.2025|2.2025|3.8680", "8.2024|9.2024|3.2021|1.2025|2.2025|3.868"},
    {"2024년 1월 5일 오후 3시 20분|2024. 1. 8.", "2024-01-05 15:20:00|2024-01-08"},
    {"2024-01-05T10:00+09:00|2024-01-05T11:00+09:00", "2024-01-05 10:00:00|2024-01-05 11:00:00"},
    {"2024-01-05T10:00+09:00|2024-01-05 10:00 JST|2024-01-04T20:00:00-0500|2024-01-05T01:00Z",
     "2024-01-05 10:00:00|2024-01-05 10:00:00|2024-01-05 10:00:00|2024-01-05 10:00:00", "time-zones"},
    {"2024-01-05 09:00-10:00|2024-01-05 10:00-11:00", "2024-01-05 09:00:00|2024-01-05 10:00:00"},
    {"14/03/47|25/12/03|30/06/75", "1947-03-14|2003-12-25|1975-06-30", "centuries", "DateOfBirth"},
    {"14/03/47|25/12/52|30/06/85", "1947-03-14|1952-12-25|1985-06-30", "centuries"},
    {"14/03/21|25/12/45|30/06/52", "2021-03-14|2045-12-25|2052-06-30", "centuries"},
    {"14/03/47|25/12/31", "2047-03-14|2031-12-25"},
    {"45356|45357.75", "2024-03-05|2024-03-06 18:00:00", "day-counts", "order date"},
    {"45356|2024-03-06|45358", "2024-03-05|2024-03-06|2024-03-07", "day-counts"},
    {"45356|45357", "45356|45357", nullptr, "salary"},
    {"45356|45357", "45356|45357", nullptr, "sales to date"},
    {"2024-03-05|9999-12-31|2999-01-01", "2024-03-05|_|_", "placeholder-dates"},
    {"0000-00-00|0001-01-01 00:00|2024-03-05", "_|_|2024-03-05"},
    {"20240305|99991231", "2024-03-05|_", "placeholder-dates"},
    {"1900-01-01|2024-03-05|2099-12-31", "_|2024-03-05|_", "placeholder-dates"},
    {"1900-01-01|1901-07-04|1880-02-03", "1900-01-01|1901-07-04|1880-02-03"},
};

} // namespace

class CellRulesTest : public QObject {
    Q_OBJECT
private slots:
    void cellsMeanWhatThePersonMeant_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(cases); ++index) {
            QTest::addRow("%s: %s", cases[index].name, cases[index].cells) << index;
        }
    }

    void cellsMeanWhatThePersonMeant() {
        QFETCH(int, index);
        const Case& wanted = cases[index];
        const LoadedTable loaded = readColumn(wanted.cells, wanted.name);
        const Column& column = loaded.table.column(0);
        QCOMPARE(meaningOf(column), wanted.meaning);
        QCOMPARE(meaningOf(loaded.table.select(allRows(column.rows())).column(0)), wanted.meaning);
        QVERIFY(io::readValueFormat(io::Json::parse(io::toJson(column.format()).dump())) == column.format());
        QCOMPARE(column.summary().gaps, QString(wanted.meaning).count('_'));
        QCOMPARE(textOf(loaded.warnings()), "");
        QCOMPARE(loaded.checks().size(), wanted.key != nullptr ? 1 : 0);
        if (wanted.key != nullptr) {
            const std::string key = loaded.checks().front().undoKey;
            QCOMPARE(key, std::string("read:") + wanted.key + ":" + wanted.name);
            const LoadedTable undone = readColumn(wanted.cells, wanted.name, {key});
            QVERIFY(meaningOf(undone.table.column(0)) != wanted.meaning);
            QVERIFY(undone.checks().empty());
        }
    }

    void anUndoKeyNamesOneColumnOrAll() {
        QCOMPARE(readColumn("800 g|2.5 kg", "a:b", {"read:units:a"}).checks().size(), 1);
        QCOMPARE(readColumn("800 g|2.5 kg", "a:b", {"read:units:a:b"}).checks().size(), 0);
        QCOMPARE(readColumn("800 g|2.5 kg", "a:b", {"read:units"}).checks().size(), 0);
    }

    void laterTablesAreReadByTheRulesOfTraining() {
        QCOMPARE(readLater("2024-01-05T10:00+09:00", "2024-06-30T20:00:00Z"), "2024-07-01 05:00:00");
        QCOMPARE(readLater("2024-01-05T10:00+09:00", "2024-06-30 20:00"), "2024-06-30 20:00:00");
        QCOMPARE(readLater("1.5 kg|2 kg", "800 g"), "0.8");
        QCOMPARE(readLater("1.5 kg|2 kg", "80 cm"), "_");
        QCOMPARE(readLater("1.5|2", "5m"), "_");
        QCOMPARE(readLater("$1.50|$2", "$ -"), "0");
        QCOMPARE(readLater("14/03/77|25/12/83", "14/03/47", "dob"), "1947-03-14");
        QCOMPARE(readLater("2024-07|2024-08", "Sep-24"), "2024-09-01");
        QCOMPARE(readLater("2024-07-01", "9999-12-31"), "_");
        const Column target = readColumn("800 g|900 g").table.column(0);
        QCOMPARE(meaningOf(readColumn("1.5 kg|2 kg").table.column(0).readAs(target.type(), target.format())),
                 "1500|2000");
    }

    void withoutRulesCellsAreReadLiterally() {
        for (const char* text : {"850K", "<0.5", "$ -", "14:30", "36.5 psi"}) {
            QVERIFY2(std::isnan(readValue(text, ColumnType::Number, {})), text);
        }
        QCOMPARE(readValue("800 g", ColumnType::Number, {}), 800);
        QCOMPARE(formatDate(readValue("2024-01-05T01:00+09:00", ColumnType::Date, {})), "2024-01-05 01:00:00");
        QCOMPARE(formatDate(readValue("9999-12-31", ColumnType::Date, {})), "9999-12-31");
        QCOMPARE(formatDate(readValue("14/03/47", ColumnType::Date, {})), "2047-03-14");
    }

    void classesKeepTheirTrailingZeros() {
        const auto classes = [](const char* cells) {
            return readColumn(cells).table.column(0).as(ColumnType::Category).levelCount();
        };
        QCOMPARE(classes("3.1|3.10|3.2"), 3);
        QCOMPARE(classes("1.5|1.50|2|2.0"), 2);
    }

    void codesThatASpreadsheetRoundedAreNoticed() {
        const auto rounded = [](const char* cells, const char* name) {
            return suggestRole(readColumn(cells, name).table.column(0)).role == Role::Ignored;
        };
        QVERIFY(rounded("1.24E+15|4.5E+15", "x"));
        QVERIFY(rounded("2,00471E+12|8,7E+12", "barcode"));
        QVERIFY(!rounded("2.1E+11|8.7E+12", "market value"));
        QVERIFY(!rounded("4.337e+29|1.818e-30", "id"));
    }
};

QTEST_APPLESS_MAIN(CellRulesTest)
#include "cell_rules_test.moc"
