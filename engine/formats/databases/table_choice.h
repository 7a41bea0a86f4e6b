#pragma once

#include "engine/core/message.h"
#include "engine/formats/table_source.h"

#include <span>

namespace tabscope {

/// The place among a database's `tables` of the one that `source` names, or of the only one. Throws an Error that
/// lists them otherwise. SQL is then written from the database's own name for it, never from the user's text.
std::size_t chosenTable(const TableSource& source, std::span<const std::string> tables);

/// For a statement that would write, gives no rows, or is followed by another.
Error notAQuery();

} // namespace tabscope
