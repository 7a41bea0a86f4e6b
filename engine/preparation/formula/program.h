#pragma once

#include "engine/table/table.h"

#include <span>
#include <utility>

namespace tabscope {

/// A formula whose names and types have been checked, in a form that has only doubles. NaN is a gap, a date is its
/// seconds since 1970, a label is its number, and a condition is 1 or 0.
struct FormulaProgram {
    /// One way to read a column as doubles.
    struct Variable {
        enum class Reading { Number, Date, Label, Contains, StartsWith, EndsWith };

        int column = 0;
        Reading reading = Reading::Number;
        std::string part; ///< What the last three readings look for.

        bool operator==(const Variable&) const = default;
    };

    std::string code;                     ///< For muparser. It holds none of the user's text.
    ColumnType type = ColumnType::Number; ///< Category for labels; never Text.
    std::vector<Variable> variables;
    std::vector<std::string> labels; ///< Those that the formula spells out, by their numbers.
    /// Each column of labels, with a label that it is compared to.
    std::vector<std::pair<int, std::string>> comparedLabels;
};

inline std::string variableName(std::size_t index) {
    return "v" + std::to_string(index);
}

/// Throws a FormulaError.
FormulaProgram compileFormula(std::string_view formula, const Table& table);

/// The program's value in each row. `variables` has the rows' values for each of its variables.
std::vector<double> runFormula(const FormulaProgram& program, std::span<const std::vector<double>> variables, int rows);

} // namespace tabscope
