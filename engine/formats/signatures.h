#pragma once

#include "engine/formats/read_table.h"

namespace tabscope {

/// Fewer than `count` if the source is shorter.
std::string firstBytes(const TableSource& source, std::size_t count);
/// Whether the source's first bytes are `signature`.
bool startsWith(const TableSource& source, std::string_view signature);

/// Whether the source is in a well-known binary format, such as Parquet or PDF, and so is not text.
bool hasBinarySignature(const TableSource& source);
/// The Error for such a source, which names its format.
Error unsupportedFormat(const TableSource& source);

} // namespace tabscope
