#pragma once

#include <span>
#include <string_view>

namespace tabscope {

/// A function that formulas can call.
struct FormulaFunction {
    /// What it takes and gives.
    enum class Shape {
        Arithmetic, ///< Numbers give a number.
        DatePart,   ///< A date gives a number.
        Extreme,    ///< Numbers give a number, and dates a date.
        FirstKnown, ///< Values of any one type give that type.
        Choice,     ///< A condition, then two values of one type.
        GapTest,    ///< Any value gives a condition.
        TextTest,   ///< A column's cells as typed, and a label, give a condition.
        AsNumber,   ///< A column's cells are read as numbers.
        AsDate      ///< A column's cells, or a label, are read as dates.
    };

    std::string_view name;
    Shape shape = Shape::Arithmetic;
    int fewestArguments = 1;
    int mostArguments = 1;
    std::string_view example;
};

std::span<const FormulaFunction> formulaFunctions();

} // namespace tabscope
