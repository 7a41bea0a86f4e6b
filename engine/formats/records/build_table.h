#pragma once

#include "engine/formats/read_table.h"
#include "engine/table/cells.h"

#include <span>

namespace tabscope {

/// A column as it comes from a file, before its type is known.
struct RawColumn {
    Cells cells;
    /// In a sheet, which rows are number cells. These are spelled with a decimal point, whatever the text cells use.
    std::vector<bool> numberCells;
};

/// Infers the columns' types and formats. A column that leaves its format open follows the others, if they agree.
/// `formats`, unless empty, fixes what is already known of each column's.
Table buildTable(std::span<const std::string> names, std::vector<RawColumn> raw, const Dialect& dialect,
                 const ReadSettings& settings, std::span<const ValueFormat> formats, RunContext& context);

} // namespace tabscope
