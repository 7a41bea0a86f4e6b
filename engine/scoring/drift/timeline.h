#pragma once

#include "engine/core/message.h"
#include "engine/core/rows.h"

#include <string>
#include <vector>

namespace tabscope {

class Column;

/// Some rows, divided into periods.
struct Timeline {
    struct Period {
        std::string name; ///< Such as 2024-03 or 2024-Q1. Empty for the one period of rows that have no times.
        int place = 0;    ///< How many periods it is after the first, counting those without rows.
        Rows members;     ///< Counted within the rows that were given.
    };

    std::vector<Period> periods; ///< Earliest first.
    Message axisTitle;           ///< What `place` counts.
};

/// Dates go by the shortest of days, weeks, months, quarters and years that leaves enough rows in a period. Numbers and
/// labels go by their values, in rising order, and many values share a period. Rows without a time are in none.
Timeline timelineOf(const Column& times, RowSpan rows);

} // namespace tabscope
