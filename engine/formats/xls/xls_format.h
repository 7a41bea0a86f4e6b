#pragma once

#include "engine/formats/table_format.h"

namespace tabscope {

/// A workbook of Excel 5 to 2003.
TableFormat xlsFormat();

} // namespace tabscope
