#pragma once

#include "engine/table/inference/levels.h"
#include "engine/table/table.h"

namespace tabscope {

/// All that is inferred about a column from its cells.
struct ColumnProfile {
    ColumnType type = ColumnType::Category;
    ValueFormat format;
    ValueFormat provenFormat;
    bool ambiguous = false;
    ColumnSummary summary;
    int levelCount = 0;
    Levels levels; ///< Of a category only.
    std::vector<Message> warnings;
    std::vector<Check> checks;
};

ColumnProfile profileColumn(const std::string& name, const Cells& cells, const ColumnSettings& settings);

/// A cell of a number or date column as a finite number, or NaN.
double readValue(std::string_view text, ColumnType type, const ValueFormat& format);
/// Whether a cell that `readValue` gives as NaN says "missing", as "n/a" and 9999-12-31 do, or else is unreadable.
bool meansMissing(std::string_view text, ColumnType type, const ValueFormat& format);

} // namespace tabscope
