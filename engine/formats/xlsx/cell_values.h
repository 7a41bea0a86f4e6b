#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tabscope {

class Column;

// Which cells become numbers and dates in an exported workbook. A cell stays text if that would change what it says.

struct WorkbookNumber {
    std::string digits; ///< With a decimal point, whatever the locale.
    std::string format; ///< The spreadsheet's number format; empty for the general one.
};

/// For text from no known column: only a spelling that has one reading, and that the number gives back.
std::optional<WorkbookNumber> workbookNumber(std::string_view text);
/// The number or date that the column reads in this row.
std::optional<WorkbookNumber> workbookNumber(const Column& column, int row);

} // namespace tabscope
