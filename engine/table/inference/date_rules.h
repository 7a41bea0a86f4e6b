#pragma once

#include "engine/table/inference/corrections.h"

namespace tabscope {

/// A date column under the rules that its cells call for, or under those that the settings give.
struct DateReading {
    CellRules rules;
    Tally values;
    Sighting unreadable;
    std::vector<Check> checks;
};
DateReading readDates(const ColumnFacts& column, const Evidence& evidence, DateOrder order);

} // namespace tabscope
