#pragma once

#include "engine/formats/table_writer.h"

namespace tabscope::test {

/// Writes the table in the format that the path's extension names.
inline void exportTable(const Table& table, const std::filesystem::path& path) {
    const auto writer = openTableWriter(path);
    writer->row(table.names());
    for (int row = 0; row < table.rows(); ++row) {
        for (const Column& column : table.columns()) {
            writer->cell(column, row);
        }
        writer->endRow();
    }
    writer->commit();
}

} // namespace tabscope::test
