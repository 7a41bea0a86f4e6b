#pragma once

#include "engine/formats/declared/declared_rows.h"

namespace tabscope {

/// Hands out spooled rows in batches. Their cells are read like those of any file, so the same rows give the same
/// columns, except where that would contradict a declared type.
std::unique_ptr<BatchReader> readDeclaredTable(std::shared_ptr<const DeclaredTable> table,
                                               const ReadSettings& settings);

} // namespace tabscope
