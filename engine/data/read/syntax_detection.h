#pragma once

#include "engine/data/read/record_splitter.h"
#include "engine/data/read_table.h"

namespace tabscope {

/// The syntax under which the start of a file looks most like a table, within what `settings` fix.
Syntax detectSyntax(std::string_view sample, bool wholeFile, const ReadSettings& settings);

} // namespace tabscope
