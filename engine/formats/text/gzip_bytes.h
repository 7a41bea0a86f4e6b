#pragma once

#include "engine/formats/records/byte_source.h"

namespace tabscope {

/// The unpacked bytes of a gzip file.
std::unique_ptr<ByteSource> openGzip(const TableSource& source);

} // namespace tabscope
