#pragma once

#include "engine/core/archive.h"

namespace tabscope::io {

/// Like `readArchive`, but `read` always sees the current format: an older archive is first rewritten in memory.
/// No other code knows what older formats looked like.
void readCurrent(std::string_view bytes, Content content, const std::string& source,
                 FunctionRef<void(const Json& header, ArchiveReader& blocks)> read);

} // namespace tabscope::io
