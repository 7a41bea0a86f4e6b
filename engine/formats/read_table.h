#pragma once

#include "engine/core/run_context.h"
#include "engine/formats/table_source.h"
#include "engine/table/table.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>

namespace tabscope {

/// The user's choices. Whatever is left open is detected.
struct ReadSettings {
    std::optional<std::string> encoding; ///< Any name that ICU knows.
    std::optional<char> delimiter;       ///< A space stands for any run of spaces and tabs.
    std::optional<char> quote;           ///< '\0' for none.
    std::optional<int> skipLines;        ///< Lines above the header, or above the first row if there is none.
    std::optional<bool> header;
    std::optional<std::string> sheet;
    ValueFormat format;
    bool keepAllRows = false; ///< Keeps rows that look like totals, footnotes, comments or repeated headers.
    bool mergeSpellings = true;
    std::map<std::string, ColumnType, std::less<>> types; ///< By column name.
    Undone undone;                                        ///< The keys of the checks to undo. They start with "read:".

    bool operator==(const ReadSettings&) const = default;
};

/// How a table was read, whether detected or chosen.
struct Dialect {
    std::string format; ///< Such as "text", "xlsx", "sqlite" or "spss".
    std::string encoding;
    char delimiter = ',';
    char quote = '"';
    int skipLines = 0;
    bool header = true;
    std::string sheet;
    std::vector<std::string> sheets;
    bool declaresColumns = false; ///< The source names and types its columns, so there was no layout to detect.
    std::string table;            ///< Of a database. Empty for a query.

    bool isWorkbook() const { return !sheets.empty(); }
};

/// A Preamble is above the table beyond doubt: comments, a "sep=" line, or what the user chose to skip.
enum class SkipReason { Blank, Preamble, Title, Comment, RepeatedHeader, Units, Total, Footnote, Hidden };
Message describe(SkipReason reason);

/// A run of lines that are not rows of the table. Lines count from 1.
struct SkippedLines {
    std::int64_t first = 0;
    std::int64_t last = 0;
    SkipReason reason = SkipReason::Blank;
    std::string text; ///< The start of the first line.
};

struct ReadReport {
    Dialect dialect;
    std::vector<SkippedLines> skipped; ///< The first thousand runs.
    std::int64_t skippedLines = 0;
    std::vector<int> raggedRows;   ///< Rows with too few or too many fields, whose cells may be in the wrong columns.
    std::vector<Message> warnings; ///< About the file's layout. Each Column has its own.
    std::vector<Check> checks;     ///< The corrections to the layout, such as totals that were left out.
};

struct LoadedTable {
    Table table;
    ReadReport report;

    /// What the user should look into: the report's warnings, then the columns'. A clean file has none.
    std::vector<Message> warnings() const;
    /// What was corrected: the report's checks, then the columns'. A clean file has none.
    std::vector<Check> checks() const;
    /// The checks and the warnings as sentences, for places that offer no undo.
    std::vector<Message> notices() const;
};

/// Reads a table in any format of `tableFormats`, judged by content. Throws an Error that names the cause.
LoadedTable readTable(const TableSource& source, const ReadSettings& settings, RunContext& context);
LoadedTable readTable(const TableSource& source, const ReadSettings& settings = {});

/// Whether the source is a database, whose rows are chosen by a table or a query.
bool isDatabase(const TableSource& source);
/// The tables and views of a database.
std::vector<std::string> tablesIn(const TableSource& database, RunContext& context);

} // namespace tabscope
