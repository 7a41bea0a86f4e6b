#pragma once

#include "engine/table/table.h"

#include <span>

namespace tabscope {

/// One line of a point-and-click filter.
struct FilterLine {
    enum class Test { Is, IsNot, AtLeast, AtMost, Above, Below, Contains, IsKnown, IsMissing };

    std::string column;
    Test test = Test::Is;
    std::string value; ///< Unused by the last two tests.

    bool needsValue() const { return test != Test::IsKnown && test != Test::IsMissing; }
    bool operator==(const FilterLine&) const = default;
};

struct FilterLines {
    std::vector<FilterLine> lines;
    bool needsAll = true; ///< Otherwise any one will do.

    bool operator==(const FilterLines&) const = default;
};

/// The tests that suit a column of this type, the most usual first.
std::vector<FilterLine::Test> testsFor(ColumnType type);

/// Leaves out the lines that still lack their value.
std::string formulaOf(const FilterLines& filter);

/// The reverse of `formulaOf`. Empty for a formula that says more than such lines can.
std::optional<FilterLines> filterLinesIn(std::string_view formula);

} // namespace tabscope
