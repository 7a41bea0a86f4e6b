#pragma once

#include "engine/formats/table_format.h"

namespace tabscope {

/// An Excel workbook. It reads the named sheet, or else the first visible one that holds a table.
TableFormat xlsxFormat();

} // namespace tabscope
