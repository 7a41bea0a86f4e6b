#include "engine/formats/databases/database_formats.h"
#include "engine/formats/databases/table_choice.h"
#include "engine/formats/declared/declared_rows.h"
#include "engine/formats/records/byte_source.h"
#include "engine/formats/records/unicode.h"
#include "engine/formats/signatures.h"
#include "engine/table/limits.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <sqlite3.h>

#include <utility>

namespace tabscope {
namespace {

using SqliteStatement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

std::string_view textIn(sqlite3_stmt* statement, int column) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
    const auto length = static_cast<std::size_t>(sqlite3_column_bytes(statement, column));
    if (text == nullptr && sqlite3_errcode(sqlite3_db_handle(statement)) == SQLITE_NOMEM) {
        throw std::bad_alloc();
    }
    return {text, length};
}

/// SQLite cannot open an image in memory whose header asks for a log beside it.
std::string withoutWriteAheadLog(std::string image) {
    constexpr std::size_t journalModesAt = 18;
    if (image.size() >= journalModesAt + 2) {
        image.replace(journalModesAt, 2, "\1\1");
    }
    return image;
}

class SqliteFile {
public:
    SqliteFile(const TableSource& source, RunContext& context) : name_(source.name()), context_(context) {
        constexpr int lockWaitMilliseconds = 5000;
        constexpr int stepsBetweenChecks = 20'000;
        // An absolute path, because SQLite would take a name that starts with "file:" as a list of options.
        const std::string path = source.isFile() ? std::filesystem::absolute(source.path).string() : ":memory:";
        sqlite3* opened = nullptr;
        const int status = sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, nullptr);
        database_.reset(opened);
        require(status);
        if (!source.isFile()) {
            image_ = withoutWriteAheadLog(allBytes(source));
            require(sqlite3_deserialize(opened, "main", reinterpret_cast<unsigned char*>(image_.data()),
                                        std::ssize(image_), std::ssize(image_), SQLITE_DESERIALIZE_READONLY));
        }
        sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
        sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
        sqlite3_limit(opened, SQLITE_LIMIT_ATTACHED, 0);
        sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, limits::rowBytes);
        sqlite3_busy_timeout(opened, lockWaitMilliseconds);
        sqlite3_progress_handler(opened, stepsBetweenChecks, isCancelled, &context_);
        require(sqlite3_exec(opened, "PRAGMA cell_size_check = ON; BEGIN", nullptr, nullptr, nullptr));
        // SQLite notices a missing page, but fills up a partial one with zeros.
        if (sizeOf(source) % number("PRAGMA page_size") != 0) {
            throw damaged();
        }
    }

    SqliteStatement prepare(const std::string& sql) const {
        const char* rest = sql.c_str();
        SqliteStatement statement = prepareNext(rest);
        if (!statement || sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_column_count(statement.get()) == 0 ||
            prepareNext(rest)) {
            throw notAQuery();
        }
        return statement;
    }

    /// False after the last row.
    bool step(const SqliteStatement& statement) const {
        const int status = sqlite3_step(statement.get());
        require(status == SQLITE_ROW || status == SQLITE_DONE ? SQLITE_OK : status);
        return status == SQLITE_ROW;
    }

    std::int64_t number(const std::string& sql) const {
        const SqliteStatement statement = prepare(sql);
        step(statement);
        return sqlite3_column_int64(statement.get(), 0);
    }

    std::vector<std::string> tables() const {
        return texts("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' "
                     "ORDER BY name");
    }

    bool isView(const std::string& name) const {
        return std::ranges::count(texts("SELECT name FROM sqlite_schema WHERE type = 'view'"), name) > 0;
    }

private:
    std::vector<std::string> texts(const std::string& sql) const {
        const SqliteStatement statement = prepare(sql);
        std::vector<std::string> names;
        while (step(statement)) {
            names.emplace_back(textIn(statement.get(), 0));
        }
        return names;
    }

    static int isCancelled(void* context) {
        try {
            static_cast<RunContext*>(context)->throwIfCancelled();
            return 0;
        } catch (const Cancelled&) {
            return 1;
        }
    }

    /// Null if only spaces and comments are left.
    SqliteStatement prepareNext(const char*& sql) const {
        sqlite3_stmt* statement = nullptr;
        require(sqlite3_prepare_v2(database_.get(), sql, -1, &statement, &sql));
        return {statement, sqlite3_finalize};
    }

    Error damaged() const {
        return Error(Message::tr("The database “%1” is cut short or damaged. Copy it again.").with(name_));
    }

    void require(int status) const {
        if (status == SQLITE_OK) {
            return;
        }
        context_.throwIfCancelled();
        if (status == SQLITE_NOMEM) {
            throw std::bad_alloc();
        }
        if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
            throw damaged();
        }
        throw Error(Message::tr("Cannot read “%1”: %2.").with(name_, validUtf8(sqlite3_errmsg(database_.get()))));
    }

    std::string name_;
    RunContext& context_;
    std::string image_; ///< Of a database that has no file.
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
};

std::string quotedName(std::string_view name) {
    std::string quoted = "\"";
    for (const char c : name) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

/// By SQLite's own rule for the names of types.
bool isTextType(const char* declared) {
    const std::string type = folded(declared != nullptr ? declared : "");
    const auto has = [&](const char* part) { return type.find(part) != std::string::npos; };
    return !has("int") && (has("char") || has("clob") || has("text"));
}

std::vector<DeclaredColumn> columnsOf(sqlite3_stmt* statement) {
    std::vector<DeclaredColumn> columns(sqlite3_column_count(statement));
    const auto isText = [&](int column) { return isTextType(sqlite3_column_decltype(statement, column)); };
    // SQLite's own import of a CSV file declares every column as text, which then says nothing about any of them.
    const bool allText = std::ranges::all_of(allRows(static_cast<int>(columns.size())), isText);
    for (int column = 0; column < std::ssize(columns); ++column) {
        const char* name = sqlite3_column_name(statement, column);
        if (name == nullptr) {
            throw std::bad_alloc();
        }
        columns[column] = {name, isText(column) && !allText ? DeclaredColumn::Kind::Text : DeclaredColumn::Kind::Open};
    }
    return columns;
}

void addSqliteCell(sqlite3_stmt* statement, int column, DeclaredRows& rows) {
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER:
        return rows.addNumber(std::to_string(sqlite3_column_int64(statement, column)));
    case SQLITE_FLOAT: // SQLite's own text for it has only 15 digits.
        return rows.addNumber(formatNumber(sqlite3_column_double(statement, column)));
    case SQLITE_TEXT:
        return rows.addText(textIn(statement, column));
    case SQLITE_BLOB:
        return rows.addBinary();
    default:
        return rows.addGap();
    }
}

std::unique_ptr<BatchReader> openSqlite(const TableSource& source, const ReadSettings& settings, RunContext& context) {
    const SqliteFile file(source, context);
    Dialect dialect{.format = "sqlite"};
    std::string sql = source.query;
    std::int64_t expectedRows = 0;
    if (sql.empty()) {
        const std::vector<std::string> tables = file.tables();
        dialect.table = tables[chosenTable(source, tables)];
        sql = "SELECT * FROM " + quotedName(dialect.table);
        // Counting the rows of a view would take as long as reading them.
        expectedRows =
            file.isView(dialect.table) ? 0 : file.number("SELECT count(*) FROM " + quotedName(dialect.table));
    }
    const SqliteStatement statement = file.prepare(sql);
    const std::vector<DeclaredColumn> columns = columnsOf(statement.get());
    DeclaredRows rows(source.name(), std::move(dialect), columns, context);
    rows.expect(expectedRows);
    while (file.step(statement)) {
        for (int column = 0; column < std::ssize(columns); ++column) {
            addSqliteCell(statement.get(), column, rows);
        }
    }
    return rows.finish(settings);
}

} // namespace

TableFormat sqliteFormat() {
    return {
        .accepts = [](const TableSource& source) { return startsWith(source, "SQLite format 3"); },
        .open = openSqlite,
        .tables = [](const TableSource& source, RunContext& context) { return SqliteFile(source, context).tables(); }};
}

} // namespace tabscope
