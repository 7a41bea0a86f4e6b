#pragma once

#include <span>
#include <string>
#include <vector>

namespace tabscope {

/// The texts that an xls workbook's cells refer to by number. `records` are the bodies of the SST record and of the
/// CONTINUE records after it. Throws std::out_of_range if they end within a text.
std::vector<std::string> readSharedStrings(std::span<const std::string_view> records);

} // namespace tabscope
