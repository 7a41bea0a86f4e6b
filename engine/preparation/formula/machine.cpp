#include "engine/core/pieces.h"
#include "engine/preparation/formula/program.h"
#include "engine/table/values/dates.h"

#include <muParser.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <limits>

namespace tabscope {
namespace {

// As in SQL, whatever depends on a gap is a gap. muparser's own comparisons would make it false.

constexpr double gapValue = std::numeric_limits<double>::quiet_NaN();

bool isGapValue(double value) {
    return std::isnan(value);
}

double finiteOrGap(double value) {
    return std::isfinite(value) ? value : gapValue;
}

template <class Comparison>
double compared(double left, double right) {
    return std::isunordered(left, right) ? gapValue : static_cast<double>(Comparison()(left, right));
}

double negated(double condition) {
    return compared<std::equal_to<>>(condition, 0);
}

double bothHold(double left, double right) {
    if (left == 0 || right == 0) {
        return 0;
    }
    return std::isunordered(left, right) ? gapValue : 1;
}

double eitherHolds(double left, double right) {
    return negated(bothHold(negated(left), negated(right)));
}

double chosenBy(double condition, double ifTrue, double ifFalse) {
    if (isGapValue(condition)) {
        return gapValue;
    }
    return condition != 0 ? ifTrue : ifFalse;
}

/// Whether the first value is among the others.
double isAmongValues(const double* values, int count) {
    double found = 0;
    for (const double other : std::span(values, count).subspan(1)) {
        found = eitherHolds(found, compared<std::equal_to<>>(values[0], other));
    }
    return found;
}

double firstKnown(const double* values, int count) {
    return *std::find_if_not(values, values + count - 1, isGapValue);
}

template <class Order>
double extremeOf(const double* values, int count) {
    const std::span all(values, count);
    return std::ranges::any_of(all, isGapValue) ? gapValue : std::ranges::min(all, Order());
}

double roundedTo(const double* values, int count) {
    const double decimals = count > 1 ? std::trunc(values[1]) : 0;
    const double scale = std::pow(10, std::abs(decimals));
    return finiteOrGap(decimals < 0 ? std::round(values[0] / scale) * scale : std::round(values[0] * scale) / scale);
}

/// Has the sign of the divisor, as in spreadsheets.
double remainderOf(double dividend, double divisor) {
    const double rest = std::fmod(dividend, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

double raised(double base, double exponent) {
    return std::isunordered(base, exponent) ? gapValue : finiteOrGap(std::pow(base, exponent));
}

int dayOfMonth(double seconds) {
    const std::chrono::sys_seconds time(std::chrono::seconds(std::llround(seconds)));
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
    return static_cast<int>(static_cast<unsigned>(date.day()));
}

template <CalendarPart Part, int First>
int calendarPartFrom(double seconds) {
    return First + calendarValue(seconds, Part);
}

template <int (*Part)(double)>
double partOfDate(double seconds) {
    constexpr double farthest = 2.5e11; // About the year 9900.
    return std::abs(seconds) < farthest ? Part(seconds) : gapValue;
}

void defineOperators(mu::Parser& parser) {
    parser.DefineFun("eq", compared<std::equal_to<>>);
    parser.DefineFun("ne", compared<std::not_equal_to<>>);
    parser.DefineFun("lt", compared<std::less<>>);
    parser.DefineFun("le", compared<std::less_equal<>>);
    parser.DefineFun("gt", compared<std::greater<>>);
    parser.DefineFun("ge", compared<std::greater_equal<>>);
    parser.DefineFun("in", isAmongValues);
    parser.DefineFun("not", negated);
    parser.DefineFun("and", bothHold);
    parser.DefineFun("or", eitherHolds);
    parser.DefineFun("div", +[](double dividend, double divisor) { return finiteOrGap(dividend / divisor); });
    parser.DefineFun("mod", remainderOf);
    parser.DefineFun("pow", raised);
}

void defineFunctions(mu::Parser& parser) {
    parser.DefineFun("if", chosenBy);
    parser.DefineFun("missing", +[](double value) { return static_cast<double>(!std::isfinite(value)); });
    parser.DefineFun("coalesce", firstKnown);
    parser.DefineFun("min", extremeOf<std::less<>>);
    parser.DefineFun("max", extremeOf<std::greater<>>);
    parser.DefineFun("round", roundedTo);
    parser.DefineFun("abs", +[](double value) { return std::abs(value); });
    parser.DefineFun("floor", +[](double value) { return std::floor(value); });
    parser.DefineFun("ceil", +[](double value) { return std::ceil(value); });
    parser.DefineFun("sqrt", +[](double value) { return std::sqrt(value); });
    parser.DefineFun("exp", +[](double value) { return finiteOrGap(std::exp(value)); });
    parser.DefineFun("log", +[](double value) { return finiteOrGap(std::log(value)); });
    parser.DefineFun("log10", +[](double value) { return finiteOrGap(std::log10(value)); });
    parser.DefineFun("year", partOfDate<yearOf>);
    parser.DefineFun("month", partOfDate<calendarPartFrom<CalendarPart::Month, 1>>);
    parser.DefineFun("day", partOfDate<dayOfMonth>);
    parser.DefineFun("weekday", partOfDate<calendarPartFrom<CalendarPart::Weekday, 1>>);
    parser.DefineFun("hour", partOfDate<calendarPartFrom<CalendarPart::Hour, 0>>);
}

void runOnRows(const FormulaProgram& program, std::span<const std::vector<double>> variables, Range rows,
               std::span<double> results) {
    mu::Parser parser;
    parser.EnableOptimizer(false); // It regroups sums and products, which changes their rounding.
    parser.ClearFun();
    parser.DefineConst("gap", gapValue);
    defineOperators(parser);
    defineFunctions(parser);
    std::vector<double> current(variables.size());
    for (std::size_t index = 0; index < current.size(); ++index) {
        parser.DefineVar(variableName(index), &current[index]);
    }
    parser.SetExpr(program.code);
    for (int row = rows.first; row < rows.end(); ++row) {
        for (std::size_t index = 0; index < current.size(); ++index) {
            current[index] = variables[index][row];
        }
        results[row] = finiteOrGap(parser.Eval());
    }
}

} // namespace

std::vector<double> runFormula(const FormulaProgram& program, std::span<const std::vector<double>> variables,
                               int rows) {
    constexpr int rowsPerPiece = 65'536;
    std::vector<double> results(rows);
    try {
        parallelRuns(rows, rowsPerPiece, [&](Range piece) { runOnRows(program, variables, piece, results); });
    } catch (const mu::ParserError& error) { // It is no std::exception.
        throw UsageError(
            Message::tr("The formula cannot be computed (%1). Split it into several.").with(error.GetMsg()));
    }
    return results;
}

} // namespace tabscope
