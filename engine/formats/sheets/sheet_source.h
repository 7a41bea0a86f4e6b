#pragma once

#include "engine/formats/sheets/sheet.h"
#include "engine/formats/table_format.h"

namespace tabscope {

/// Finds the table in the sheet that the settings name, or else in the first visible one that holds a table.
std::unique_ptr<BatchReader> readBook(const char* format, std::unique_ptr<Book> book, const TableSource& source,
                                      const ReadSettings& settings);

} // namespace tabscope
