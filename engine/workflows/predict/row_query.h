#pragma once

#include "engine/table/table.h"

namespace tabscope {

class RunContext;
struct ScoredTable;

/// Which rows of a scored table to show, and in which order. The columns are those of that table.
struct RowQuery {
    /// Text that a cell must contain. For one column of numbers or dates, "> 0.8" or "<= 2024-03-01" compares instead.
    /// For any one column, "= Yes" asks for the whole cell.
    std::string text;
    std::optional<Column> column;          ///< Where to look for `text`. Empty for all of the file's own columns.
    std::optional<std::string> prediction; ///< The label of a class.
    bool onlyWarnings = false;
    std::optional<Column> sortedBy; ///< Empty for the file's order. Ties keep that order, and gaps come last.
    bool descending = false;
};

struct FoundRows {
    Rows rows;
    std::vector<int> classCounts; ///< How many of them are predicted to be of each class.
    double meanPrediction = 0;    ///< For a regression.
    int warnings = 0;
};

FoundRows findRows(const ScoredTable& scored, const RowQuery& query, RunContext& context);

} // namespace tabscope
