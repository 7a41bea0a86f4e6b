#pragma once

#include "engine/formats/table_source.h"
#include "tests/support/toy_runs.h"

#include <readstat.h>

#include <map>

// Writes tables in the formats that TabScope only reads.
namespace tabscope::test {

/// The rows of a table as they were read, with " | " between the cells, and each row on a line.
QString cellsIn(const Table& table);

/// The bytes of a zip archive with these parts.
std::string zipArchive(const std::map<std::string, std::string>& parts);
/// An xlsx workbook with one sheet, from the XML of its rows and its shared strings.
std::string xlsxWorkbook(const std::string& rows, const std::string& strings = {});
/// An ods workbook, from the XML of its sheets and its styles.
std::string odsWorkbook(const std::string& sheets, const std::string& styles = {});
std::string odsWorkbook(const ToyTable& toy);

/// SQL that creates and fills the table `toy`, in SQLite or in PostgreSQL.
std::string sqlFor(const ToyTable& toy);
/// Runs SQL on a SQLite file, which it creates if need be.
TableSource sqliteFile(const std::filesystem::path& path, const std::string& sql);

/// An SPSS, Stata or SAS file. Declare its variables with ReadStat's functions, then ask for its bytes, once.
class StatisticsWriter {
public:
    using Begin = readstat_error_t (*)(readstat_writer_t*, void*, long);

    StatisticsWriter();

    readstat_writer_t* get() const { return writer_.get(); }
    readstat_variable_t* add(const std::string& name, readstat_type_t type, const char* format = nullptr);
    /// An empty cell is missing, and ".a" (in SAS ".A") is missing with a tag.
    std::string bytes(Begin begin, const std::vector<std::vector<std::string>>& rows);

private:
    std::unique_ptr<readstat_writer_t, void (*)(readstat_writer_t*)> writer_;
};

std::string statisticsFile(StatisticsWriter::Begin begin, const ToyTable& toy);

} // namespace tabscope::test
