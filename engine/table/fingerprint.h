#pragma once

#include <string>
#include <string_view>

namespace tabscope {

class Table;

/// Sixteen hexadecimal digits that change with any name or cell of the table, but not with its file's format.
/// Saved models and projects hold it, so it must never be computed differently.
std::string fingerprint(const Table& table);
std::string fingerprint(std::string_view bytes);

} // namespace tabscope
