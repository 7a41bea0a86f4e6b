#include "engine/formats/databases/database_formats.h"
#include "engine/formats/ods/ods_format.h"
#include "engine/formats/signatures.h"
#include "engine/formats/statistics/statistics_formats.h"
#include "engine/formats/table_format.h"
#include "engine/formats/text/text_format.h"
#include "engine/formats/xls/xls_format.h"
#include "engine/formats/xlsx/xlsx_format.h"

#include <algorithm>
#include <array>

namespace tabscope {
namespace {

const TableFormat& formatOf(const TableSource& source) {
    for (const TableFormat& format : tableFormats()) {
        if (format.accepts(source)) {
            return format;
        }
    }
    throw unsupportedFormat(source);
}

UsageError notADatabase(const TableSource& source) {
    return UsageError(Message::tr("“%1” is not a database, so it has no tables to choose or to query. Those are for "
                                  "SQLite files and postgresql:// addresses.")
                          .with(source.path.filename().string()));
}

} // namespace

std::span<const TableFormat> tableFormats() {
    static const std::array formats{
        postgresqlFormat(), // First, since an address has no bytes to judge.
        sqliteFormat(),     spssFormat(), stataFormat(), sasFormat(),
        xlsFormat(),        odsFormat(),  xlsxFormat(),  gzipFormat(),
        textFormat(), // Last, since text has no signature.
    };
    return formats;
}

std::unique_ptr<BatchReader> openTable(const TableSource& source, const ReadSettings& settings, RunContext& context) {
    const TableFormat& format = formatOf(source);
    if (format.tables == nullptr && !(source.table.empty() && source.query.empty())) {
        throw notADatabase(source);
    }
    return format.open(source, settings, context);
}

bool isDatabase(const TableSource& source) {
    // A look at a pipe would take bytes out of it.
    if (std::error_code ignored; source.isFile() && !std::filesystem::is_regular_file(source.path, ignored)) {
        return false;
    }
    try {
        return std::ranges::any_of(tableFormats(), [&](const TableFormat& format) {
            return format.tables != nullptr && format.accepts(source);
        });
    } catch (const Error&) {
        return false; // Reading it will say what is wrong.
    }
}

std::vector<std::string> tablesIn(const TableSource& database, RunContext& context) {
    const TableFormat& format = formatOf(database);
    if (format.tables == nullptr) {
        throw notADatabase(database);
    }
    return format.tables(database, context);
}

} // namespace tabscope
