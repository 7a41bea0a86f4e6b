#pragma once

#include "engine/formats/table_format.h"

namespace tabscope {

/// Delimited text, whose encoding and syntax are detected unless the settings give them.
TableFormat textFormat();
/// The same, compressed with gzip.
TableFormat gzipFormat();

} // namespace tabscope
