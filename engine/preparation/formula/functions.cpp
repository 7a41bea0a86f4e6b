#include "engine/preparation/formula/functions.h"

#include <array>
#include <limits>

namespace tabscope {

std::span<const FormulaFunction> formulaFunctions() {
    using enum FormulaFunction::Shape;
    constexpr int any = std::numeric_limits<int>::max();
    static constexpr auto functions = std::to_array<FormulaFunction>({
        {"if", Choice, 3, 3, R"(if([age] < 18, "child", "adult"))"},
        {"missing", GapTest, 1, 1, "missing([income])"},
        {"coalesce", FirstKnown, 2, any, "coalesce([discount], 0)"},
        {"min", Extreme, 2, any, "min([hours], 40)"},
        {"max", Extreme, 2, any, "max([balance], 0)"},
        {"abs", Arithmetic, 1, 1, "abs([change])"},
        {"round", Arithmetic, 1, 2, "round([price], 2)"},
        {"floor", Arithmetic, 1, 1, "floor([age] / 10)"},
        {"ceil", Arithmetic, 1, 1, "ceil([hours])"},
        {"sqrt", Arithmetic, 1, 1, "sqrt([area])"},
        {"exp", Arithmetic, 1, 1, "exp([rate])"},
        {"log", Arithmetic, 1, 1, "log([price])"},
        {"log10", Arithmetic, 1, 1, "log10([price])"},
        {"year", DatePart, 1, 1, "year([ordered])"},
        {"month", DatePart, 1, 1, "month([ordered])"},
        {"day", DatePart, 1, 1, "day([ordered])"},
        {"weekday", DatePart, 1, 1, "weekday([ordered])"},
        {"hour", DatePart, 1, 1, "hour([ordered])"},
        {"contains", TextTest, 2, 2, R"(contains([note], "refund"))"},
        {"starts_with", TextTest, 2, 2, R"(starts_with([postcode], "SW"))"},
        {"ends_with", TextTest, 2, 2, R"(ends_with([email], ".org"))"},
        {"number", AsNumber, 1, 1, "number([code])"},
        {"date", AsDate, 1, 1, R"(date("2024-01-31"))"},
    });
    return functions;
}

} // namespace tabscope
