#pragma once

#include "engine/table/checks/outcomes.h"

namespace tabscope {

/// A column that identifies things with several rows each, such as customers, whose rows have similar targets.
struct RepeatingIdentifier {
    int column = 0;
    int values = 0;
};

/// The one whose rows are most alike, if the table has any. A model can memorise each of its values' targets.
std::optional<RepeatingIdentifier> findRepeatingIdentifier(const Table& table, int target, const Outcomes& outcomes);

} // namespace tabscope
