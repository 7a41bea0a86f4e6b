#pragma once

#include "engine/formats/table_writer.h"

namespace tabscope {

std::unique_ptr<TableWriter> openCsvWriter(const std::filesystem::path& path, const WriteSettings& settings);
std::unique_ptr<TableWriter> openXlsxWriter(const std::filesystem::path& path);

} // namespace tabscope
