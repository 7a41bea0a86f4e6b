#pragma once

#include "engine/formats/records/record.h"

namespace tabscope {

/// The rows of the named sheet of an xlsx workbook, or of its first visible sheet that has any.
std::unique_ptr<RecordSource> openSheet(const TableSource& source, const std::optional<std::string>& sheet);

} // namespace tabscope
