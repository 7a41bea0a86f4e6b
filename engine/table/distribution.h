#pragma once

#include "engine/table/table.h"

namespace tabscope {

/// How a column's values are spread, for a small picture.
struct Distribution {
    struct Bar {
        double share = 0;         ///< Of the rows that have a value.
        double low = 0, high = 0; ///< In a number or date column, the bar's range.
        int level = -1;           ///< In a category column.
    };
    /// Equal ranges from the least value to the greatest, or the most frequent levels. Text has none.
    std::vector<Bar> bars;
};

/// Of a long number or date column it looks at evenly spaced rows, so it is quick at any size.
Distribution distributionOf(const Column& column);

} // namespace tabscope
