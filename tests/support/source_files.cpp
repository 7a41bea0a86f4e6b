#include "tests/support/source_files.h"

#include "engine/table/values/numbers.h"

#include <sqlite3.h>
#include <zip.h>

#include <stdexcept>

namespace tabscope::test {
namespace {

void requireWritten(readstat_error_t status) {
    if (status != READSTAT_OK) {
        throw std::runtime_error(readstat_error_message(status));
    }
}

readstat_error_t insertCell(readstat_writer_t* writer, const readstat_variable_t* variable, const std::string& cell) {
    if (variable->type == READSTAT_TYPE_STRING) {
        return readstat_insert_string_value(writer, variable, cell.c_str());
    }
    if (cell.empty()) {
        return readstat_insert_missing_value(writer, variable);
    }
    if (cell == ".a" || cell == ".A") {
        return readstat_insert_tagged_missing_value(writer, variable, cell[1]);
    }
    const double number = parseNumber(cell, DecimalMark::Point);
    return variable->type == READSTAT_TYPE_INT32
               ? readstat_insert_int32_value(writer, variable, static_cast<int>(number))
               : readstat_insert_double_value(writer, variable, number);
}

std::string odsCell(ColumnType type, const std::string& text) {
    if (type == ColumnType::Number) {
        return "<table:table-cell office:value-type='float' office:value='" + text + "'/>";
    }
    if (type == ColumnType::Date) {
        return "<table:table-cell office:value-type='date' office:date-value='" + text + "'/>";
    }
    return "<table:table-cell office:value-type='string'><text:p>" + text + "</text:p></table:table-cell>";
}

const char* sqlTypeOf(ColumnType type) {
    if (type == ColumnType::Number) {
        return "DOUBLE PRECISION";
    }
    return type == ColumnType::Date ? "DATE" : "TEXT";
}

} // namespace

QString cellsIn(const Table& table) {
    std::string text;
    for (int row = 0; row < table.rows(); ++row) {
        for (const Column& column : table.columns()) {
            text.append(column.text(row)).append(&column == &table.columns().back() ? "\n" : " | ");
        }
    }
    return QString::fromStdString(text);
}

std::string zipArchive(const std::map<std::string, std::string>& parts) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : parts) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);

    zip_stat_t facts;
    zip_source_stat(memory, &facts);
    std::string bytes(facts.size, '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), bytes.size());
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

std::string xlsxWorkbook(const std::string& rows, const std::string& strings) {
    return zipArchive({{"_rels/.rels", "<Relationship Type='/officeDocument' Target='book.xml'/>"},
                       {"_rels/book.xml.rels", "<all><Relationship Id='1' Type='/worksheet' Target='sheet.xml'/>"
                                               "<Relationship Type='/sharedStrings' Target='strings.xml'/></all>"},
                       {"book.xml", "<sheet name='Data' r:id='1'/>"},
                       {"sheet.xml", "<sheet>" + rows + "</sheet>"},
                       {"strings.xml", "<sst>" + strings + "</sst>"}});
}

std::string odsWorkbook(const std::string& sheets, const std::string& styles) {
    return zipArchive({{"content.xml", "<office:document-content><office:automatic-styles>" + styles +
                                           "</office:automatic-styles><office:body><office:spreadsheet>" + sheets +
                                           "</office:spreadsheet></office:body></office:document-content>"}});
}

std::string odsWorkbook(const ToyTable& toy) {
    const Table table = toy.table();
    std::string xml = "<table:table table:name='Toy'><table:table-row>";
    for (const std::string& name : toy.names) {
        xml += odsCell(ColumnType::Text, name);
    }
    for (const std::vector<std::string>& row : toy.rows) {
        xml += "</table:table-row><table:table-row>";
        for (int column = 0; column < table.columnCount(); ++column) {
            xml += odsCell(table.column(column).type(), row[column]);
        }
    }
    return odsWorkbook(xml + "</table:table-row></table:table>");
}

std::string sqlFor(const ToyTable& toy) {
    const Table table = toy.table();
    std::string sql = "CREATE TABLE toy ";
    for (const char* separator = "("; const Column& column : table.columns()) {
        sql.append(separator).append(column.name()).append(" ").append(sqlTypeOf(column.type()));
        separator = ", ";
    }
    sql += "); INSERT INTO toy VALUES ";
    for (const std::vector<std::string>& row : toy.rows) {
        for (const char* separator = "("; const std::string& cell : row) {
            sql.append(separator).append(cell.empty() ? "NULL" : "'" + cell + "'");
            separator = ", ";
        }
        sql += &row == &toy.rows.back() ? ");" : "), ";
    }
    return sql;
}

TableSource sqliteFile(const std::filesystem::path& path, const std::string& sql) {
    sqlite3* opened = nullptr;
    sqlite3_open(path.c_str(), &opened);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> database(opened, sqlite3_close);
    if (sqlite3_exec(opened, ("PRAGMA synchronous = OFF; " + sql).c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        throw std::runtime_error(sqlite3_errmsg(opened));
    }
    return TableSource::file(path);
}

StatisticsWriter::StatisticsWriter() : writer_(readstat_writer_init(), readstat_writer_free) {
    readstat_set_data_writer(get(), [](const void* data, std::size_t length, void* bytes) {
        static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), length);
        return static_cast<ssize_t>(length);
    });
}

readstat_variable_t* StatisticsWriter::add(const std::string& name, readstat_type_t type, const char* format) {
    constexpr std::size_t textWidth = 16;
    readstat_variable_t* variable =
        readstat_add_variable(get(), name.c_str(), type, type == READSTAT_TYPE_STRING ? textWidth : 0);
    if (format != nullptr) {
        readstat_variable_set_format(variable, format);
    }
    return variable;
}

std::string StatisticsWriter::bytes(Begin begin, const std::vector<std::vector<std::string>>& rows) {
    std::string bytes;
    requireWritten(begin(get(), &bytes, std::ssize(rows)));
    for (const std::vector<std::string>& row : rows) {
        requireWritten(readstat_begin_row(get()));
        for (int column = 0; column < std::ssize(row); ++column) {
            requireWritten(insertCell(get(), readstat_get_variable(get(), column), row[column]));
        }
        requireWritten(readstat_end_row(get()));
    }
    requireWritten(readstat_end_writing(get()));
    return bytes;
}

std::string statisticsFile(StatisticsWriter::Begin begin, const ToyTable& toy) {
    StatisticsWriter writer;
    const Table table = toy.table();
    for (const Column& column : table.columns()) {
        writer.add(column.name(), column.type() == ColumnType::Number ? READSTAT_TYPE_DOUBLE : READSTAT_TYPE_STRING);
    }
    return writer.bytes(begin, toy.rows);
}

} // namespace tabscope::test
