#pragma once

#include "engine/table/table.h"

namespace tabscope {

struct CommonValue {
    std::string text;
    int rows = 0; ///< 0 if they were not all counted.
};

/// Up to 500 of a column's values, for the user to choose from: a category's commonest levels in their natural order,
/// or the commonest cells among another column's first rows. It is quick at any size.
std::vector<CommonValue> commonValues(const Column& column);

} // namespace tabscope
