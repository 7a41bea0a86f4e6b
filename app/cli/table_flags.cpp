#include "app/cli/table_flags.h"

#include "app/cli/console.h"
#include "engine/formats/read_keys.h"
#include "engine/formats/records/byte_source.h"

#include <charconv>

namespace tabscope::cli {
namespace {

int lineCount(const std::string& text) {
    int lines = -1;
    if (std::from_chars(text.data(), text.data() + text.size(), lines).ptr != text.data() + text.size() || lines < 0) {
        throw UsageError(Message::tr("--skip-lines takes a whole number from 0, not “%1”.").with(text));
    }
    return lines;
}

void setType(ReadSettings& settings, const std::string& pair) {
    const std::size_t sign = pair.rfind('=');
    const std::optional<ColumnType> type = sign == std::string::npos ? std::nullopt : typeNamed(pair.substr(sign + 1));
    if (!type) {
        throw UsageError(Message::tr("--type takes COLUMN=number, category, date or text, not “%1”.").with(pair));
    }
    settings.types[pair.substr(0, sign)] = *type;
}

} // namespace

void TableFlags::addTo(Flags& flags) {
    flags.positional("TABLE", path,
                     "Delimited text, a workbook, an SPSS, Stata, SAS or SQLite file, or a postgresql:// address; - "
                     "for standard input");
    addReadingFlags(flags);
}

void TableFlags::addReadingFlags(Flags& flags) {
    using Word = const std::string&;
    addDatabaseFlags(flags);
    flags.section("Corrections");
    flags.repeated(
        "--undo", "KEY", [this](Word key) { (key.starts_with("read:") ? settings.undone : undone).insert(key); },
        "Turn off a correction; its warning gives the key");
    flags.section("Reading the table (these settings are detected unless you give them)");
    flags.once(
        "--encoding", "NAME", [this](Word name) { settings.encoding = name; },
        "Such as UTF-8, UTF-16, Shift_JIS, windows-1252 or GB18030");
    flags.once(
        "--delimiter", "CHARACTER", [this](Word key) { settings.delimiter = characterNamed(key); },
        "One character, or comma, semicolon, tab, space or pipe");
    flags.once(
        "--quote", "CHARACTER", [this](Word key) { settings.quote = characterNamed(key); }, "One character, or none");
    flags.once(
        "--skip-lines", "N", [this](Word text) { settings.skipLines = lineCount(text); },
        "How many lines are above the header");
    flags.choice(
        "--header", {"yes", "no"}, [this](Word word) { settings.header = word == "yes"; },
        "Whether the first line names the columns");
    flags.once("--sheet", "NAME", [this](Word name) { settings.sheet = name; }, "The sheet of a workbook");
    flags.choice("--decimal", decimalKeys, settings.format.decimal, "The decimal mark");
    flags.choice("--date-order", dateOrderKeys, settings.format.dateOrder, "The order of day, month and year");
    flags.repeated(
        "--type", "COLUMN=TYPE", [this](Word pair) { setType(settings, pair); },
        "A column's type: number, category, date or text");
    flags.toggle("--keep-all-rows", settings.keepAllRows, "Keep rows that look like totals, notes or comments");
    flags.choice(
        "--merge-spellings", {"yes", "no"}, [this](Word word) { settings.mergeSpellings = word == "yes"; },
        "Whether labels such as Yes and yes are one level (default: yes)");
}

void TableFlags::addDatabaseFlags(Flags& flags) {
    flags.section("Databases");
    const Flag byName = flags.text("--table", "NAME", table, "The table or view to read, if there are several");
    flags.text("--query", "SQL", query, "Read the rows of this query; it cannot change the database").excludes(byName);
}

TableSource TableFlags::source() const {
    TableSource source = path == "-" ? standardInput() : TableSource::file(path);
    source.table = table;
    source.query = query;
    return source;
}

std::string TableFlags::name() const {
    TableSource source = TableSource::file(path);
    source.table = table;
    return source.name();
}

LoadedTable TableFlags::read(const TableSource& opened, RunContext& context) const {
    LoadedTable loaded = readTable(opened, settings, context);
    checkTypes(loaded.table);
    warn(loaded.checks());
    warn(loaded.warnings());
    return loaded;
}

void TableFlags::checkTypes(const Table& loaded) const {
    for (const auto& [name, type] : settings.types) {
        loaded.indexOf(name);
    }
}

void addMappingFlag(Flags& flags, ColumnMapping& mapping) {
    const auto add = [&mapping](const std::string& pair) {
        const std::size_t sign = pair.find('=');
        if (sign == std::string::npos) {
            throw UsageError(Message::tr("--map takes MODEL_COLUMN=FILE_COLUMN, not “%1”.").with(pair));
        }
        mapping[pair.substr(0, sign)] = pair.substr(sign + 1);
    };
    flags.repeated("--map", "MODEL_COLUMN=FILE_COLUMN", add, "Use a column of the table that has another name");
}

void addWriteFlags(Flags& flags, WriteSettings& settings) {
    flags.choice(
        "--out-delimiter", {"comma", "semicolon", "tab"},
        [&settings](const std::string& word) { settings.delimiter = characterNamed(word); },
        "The output's delimiter; with semicolons, computed numbers get a decimal comma (default: comma)");
    flags.toggle("--raw", settings.raw,
                 "Do not put an apostrophe before text that a spreadsheet would run as a formula");
}

} // namespace tabscope::cli
