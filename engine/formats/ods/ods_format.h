#pragma once

#include "engine/formats/table_format.h"

namespace tabscope {

/// An OpenDocument spreadsheet, as LibreOffice saves it.
TableFormat odsFormat();

} // namespace tabscope
