#include "engine/preparation/formula/filter_lines.h"

#include "engine/core/names.h"
#include "engine/preparation/formula/tokens.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr Names<FilterLine::Test, 6> comparisonSigns{{"=", "!=", ">=", "<=", ">", "<"}};

std::string valueInFormula(const std::string& value) {
    const std::string_view digits = std::string_view(value).substr(value.starts_with('-') ? 1 : 0);
    const bool isNumber = digits.find_first_not_of("0123456789.") == std::string_view::npos &&
                          std::ranges::count(digits, '.') <= 1 && !digits.empty() && digits.front() != '.';
    return isNumber ? value : labelInFormula(value);
}

std::string formulaOfLine(const FilterLine& line) {
    const std::string column = columnInFormula(line.column);
    switch (line.test) {
    case FilterLine::Test::Contains:
        return "contains(" + column + ", " + labelInFormula(line.value) + ')';
    case FilterLine::Test::IsKnown:
        return "not missing(" + column + ')';
    case FilterLine::Test::IsMissing:
        return "missing(" + column + ')';
    default:
        return column + ' ' + comparisonSigns[line.test] + ' ' + valueInFormula(line.value);
    }
}

/// Takes what it recognises into `line`, whether or not the tokens are in a sensible order.
void absorbToken(const FormulaToken& token, FilterLine& line) {
    if (token.kind == FormulaToken::Kind::Column) {
        line.column = token.text;
    } else if (token.kind == FormulaToken::Kind::Number || token.kind == FormulaToken::Kind::Label || token.is("-")) {
        line.value += token.text;
    } else if (token.is("contains")) {
        line.test = FilterLine::Test::Contains;
    } else if (token.is("not")) {
        line.test = FilterLine::Test::IsKnown;
    } else if (token.is("missing") && line.test != FilterLine::Test::IsKnown) {
        line.test = FilterLine::Test::IsMissing;
    } else {
        line.test = comparisonSigns.find(token.text).value_or(line.test);
    }
}

} // namespace

std::vector<FilterLine::Test> testsFor(ColumnType type) {
    using enum FilterLine::Test;
    if (type == ColumnType::Number || type == ColumnType::Date) {
        return {AtLeast, AtMost, Above, Below, Is, IsNot, IsKnown, IsMissing};
    }
    return {Is, IsNot, Contains, IsKnown, IsMissing};
}

std::string formulaOf(const FilterLines& filter) {
    std::string formula;
    for (const FilterLine& line : filter.lines) {
        if (line.needsValue() && line.value.empty()) {
            continue;
        }
        if (!formula.empty()) {
            formula += filter.needsAll ? " and " : " or ";
        }
        formula += formulaOfLine(line);
    }
    return formula;
}

std::optional<FilterLines> filterLinesIn(std::string_view formula) {
    try {
        const std::vector<FormulaToken> tokens = formulaTokens(formula);
        FilterLines filter{.lines = {FilterLine()}};
        for (const FormulaToken& token : tokens) {
            if (token.is("and") || token.is("or")) {
                filter.needsAll = token.is("and");
                filter.lines.emplace_back();
            } else {
                absorbToken(token, filter.lines.back());
            }
        }
        // The guess is right if it gives the formula back.
        const bool isRight =
            std::ranges::equal(tokens, formulaTokens(formulaOf(filter)), {}, &FormulaToken::text, &FormulaToken::text);
        return isRight ? std::optional(std::move(filter)) : std::nullopt;
    } catch (const FormulaError&) {
        return std::nullopt;
    }
}

} // namespace tabscope
