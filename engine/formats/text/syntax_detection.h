#pragma once

#include "engine/formats/read_table.h"
#include "engine/formats/text/record_splitter.h"

namespace tabscope {

/// The syntax under which the start of a file looks most like a table, within what `settings` fix.
Syntax detectSyntax(std::string_view sample, bool wholeFile, const ReadSettings& settings);

} // namespace tabscope
