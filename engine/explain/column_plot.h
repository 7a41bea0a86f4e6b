#pragma once

#include "engine/table/table.h"

#include <string>
#include <vector>

namespace tabscope {

/// Some quantity against a column's own values.
struct ColumnPlot {
    ColumnType type = ColumnType::Number;
    /// A category's most frequent levels, in natural order; a gap is the empty one. `x` is an index into these.
    std::vector<std::string> levels;
    int levelsLeftOut = 0;
    std::vector<double> x;
    std::vector<double> y;
};

} // namespace tabscope
