#pragma once

#include "engine/formats/table_format.h"

namespace tabscope {

/// An Excel workbook. It takes every zip archive, so it must be asked after the other formats that are one.
TableFormat xlsxFormat();

} // namespace tabscope
