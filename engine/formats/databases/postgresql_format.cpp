#include "engine/formats/databases/database_formats.h"
#include "engine/formats/databases/postgresql_connection.h"
#include "engine/formats/databases/table_choice.h"
#include "engine/formats/declared/declared_rows.h"

#include <algorithm>
#include <charconv>

namespace tabscope {
namespace {

/// The identifiers of built-in types, which are the same on every server.
enum PostgresqlType : Oid {
    Boolean = 16,
    Bytes = 17,
    Integer64 = 20,
    Integer16 = 21,
    Integer32 = 23,
    Float32 = 700,
    Float64 = 701,
    CalendarDate = 1082,
    Timestamp = 1114,
    ZonedTimestamp = 1184,
    Numeric = 1700,
};

std::string_view valueIn(const PGresult& row, int column) {
    return {PQgetvalue(&row, 0, column), static_cast<std::size_t>(PQgetlength(&row, 0, column))};
}

struct ServerTables {
    std::vector<std::string> names;  ///< With their schema, unless the search path finds them without it.
    std::vector<std::string> quoted; ///< By the server.
    std::vector<std::string> qualified;
    std::vector<std::int64_t> estimatedRows;
};

ServerTables tablesOn(PostgresqlConnection& connection) {
    connection.prepare(R"(
        SELECT CASE WHEN pg_catalog.pg_table_is_visible(c.oid) THEN c.relname::text
                    ELSE n.nspname || '.' || c.relname END,
               pg_catalog.format('%I.%I', n.nspname, c.relname), n.nspname || '.' || c.relname, c.reltuples::bigint
        FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
        WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
              AND pg_catalog.has_table_privilege(c.oid, 'SELECT')
        ORDER BY 1)");
    ServerTables tables;
    connection.forEachRow([&](const PGresult& row) {
        tables.names.emplace_back(valueIn(row, 0));
        tables.quoted.emplace_back(valueIn(row, 1));
        tables.qualified.emplace_back(valueIn(row, 2));
        const std::string_view estimate = valueIn(row, 3);
        std::from_chars(estimate.data(), estimate.data() + estimate.size(), tables.estimatedRows.emplace_back());
    });
    return tables;
}

void addPostgresqlCell(const PGresult& row, int column, DeclaredRows& rows) {
    if (PQgetisnull(&row, 0, column) != 0) {
        return rows.addGap();
    }
    const std::string_view value = valueIn(row, column);
    switch (PQftype(&row, column)) {
    case Boolean:
        return rows.addText(value == "t" ? "true" : "false");
    case Bytes:
        return rows.addBinary();
    case Integer16:
    case Integer32:
    case Integer64:
    case Float32:
    case Float64:
    case Numeric:
        return value == "NaN" ? rows.addGap() : rows.addNumber(value);
    case CalendarDate:
    case Timestamp:
    case ZonedTimestamp:
        return value.ends_with("infinity") ? rows.addGap() : rows.addText(value);
    default:
        return rows.addText(value);
    }
}

std::unique_ptr<BatchReader> openPostgresql(const TableSource& source, const ReadSettings& settings,
                                            RunContext& context) {
    PostgresqlConnection connection(source, context);
    Dialect dialect{.format = "postgresql"};
    std::string sql = source.query;
    std::int64_t expectedRows = 0;
    if (sql.empty()) {
        const ServerTables tables = tablesOn(connection);
        const bool namesSchema = std::ranges::count(tables.qualified, source.table) > 0;
        const std::size_t chosen = chosenTable(source, namesSchema ? tables.qualified : tables.names);
        dialect.table = tables.names[chosen];
        sql = "SELECT * FROM " + tables.quoted[chosen];
        expectedRows = tables.estimatedRows[chosen];
    }
    const PostgresqlResult description = connection.prepare(sql);
    std::vector<DeclaredColumn> columns(PQnfields(description.get()));
    for (int column = 0; column < std::ssize(columns); ++column) {
        // Numbers arrive as numbers, so whatever else looks like one is text.
        columns[column] = {PQfname(description.get(), column), DeclaredColumn::Kind::Text};
    }
    DeclaredRows rows(source.name(), std::move(dialect), columns, context);
    rows.expect(expectedRows);
    connection.forEachRow([&](const PGresult& row) {
        for (int column = 0; column < std::ssize(columns); ++column) {
            addPostgresqlCell(row, column, rows);
        }
    });
    return rows.finish(settings);
}

} // namespace

TableFormat postgresqlFormat() {
    return {.accepts = [](const TableSource& source) { return source.isServer(); },
            .open = openPostgresql,
            .tables =
                [](const TableSource& source, RunContext& context) {
                    PostgresqlConnection connection(source, context);
                    return tablesOn(connection).names;
                }};
}

} // namespace tabscope
