#pragma once

#include <nlohmann/json_fwd.hpp>

// For headers that only name these types. JSON is slow to compile.

namespace tabscope::io {

using Json = nlohmann::json;
class ArchiveReader;
class ArchiveWriter;

} // namespace tabscope::io
