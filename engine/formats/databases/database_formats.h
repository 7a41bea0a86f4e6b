#pragma once

#include "engine/formats/table_format.h"

namespace tabscope {

// Both read a table, a view or one query, and cannot change the database.

TableFormat sqliteFormat();
/// Takes every address, so it must be asked before the formats that open a file.
TableFormat postgresqlFormat();

} // namespace tabscope
