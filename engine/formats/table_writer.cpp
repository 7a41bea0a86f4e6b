#include "engine/formats/table_writer.h"

#include "engine/formats/writers.h"
#include "engine/table/table.h"
#include "engine/table/values/text.h"

namespace tabscope {

void TableWriter::cell(const Column& column, int row) {
    text(column.text(row));
}

void TableWriter::row(std::span<const std::string> cells) {
    for (const std::string& cell : cells) {
        text(cell);
    }
    endRow();
}

std::unique_ptr<TableWriter> openTableWriter(const std::filesystem::path& path, const WriteSettings& settings) {
    return folded(path.extension().string()) == ".xlsx" ? openXlsxWriter(path) : openCsvWriter(path, settings);
}

} // namespace tabscope
