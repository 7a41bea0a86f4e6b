#include "engine/preparation/formula/program_writer.h"

#include "engine/core/number_text.h"
#include "engine/table/values/dates.h"
#include "engine/table/values/spellings.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

using TermKind = FormulaTerm::Kind;

FormulaTerm computedTerm(ColumnType type, std::string code, FormulaPlace place) {
    return {TermKind::Computed, type, std::move(code), place};
}

FormulaPlace placeOfBoth(const FormulaTerm& left, const FormulaTerm& right) {
    return {left.place.begin, right.place.end};
}

/// "" stands for a gap of any type.
bool isGapConstant(const FormulaTerm& term) {
    return term.kind == TermKind::Constant && term.text.empty();
}

bool isLabelConstant(const FormulaTerm& term) {
    return term.kind == TermKind::Constant && term.type == ColumnType::Category && !term.text.empty();
}

/// Constants adapt to the other terms.
ColumnType commonType(std::span<const FormulaTerm> terms) {
    const auto fixed =
        std::ranges::find_if(terms, [](const FormulaTerm& term) { return term.kind != TermKind::Constant; });
    if (fixed != terms.end()) {
        return fixed->type;
    }
    return std::ranges::any_of(terms, isLabelConstant) ? ColumnType::Category : ColumnType::Number;
}

/// NaN if it is no number.
double numberOfConstant(const std::string& text) {
    if (text == "true" || text == "false") {
        return text == "true" ? 1 : 0;
    }
    double number = 0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, number);
    return read.ec == std::errc() && read.ptr == end ? number : NAN;
}

/// NaN unless it is the same date in every country.
double dateOfConstant(const std::string& text) {
    const std::optional<DateReadings> date = scanDate(text);
    return date && !date->needsOrder ? date->yearFirst : NAN;
}

std::string_view operationNamed(std::string_view sign) {
    static const std::map<std::string_view, std::string_view> names{{"=", "eq"},  {"!=", "ne"}, {"<", "lt"},
                                                                    {"<=", "le"}, {">", "gt"},  {">=", "ge"},
                                                                    {"/", "div"}, {"%", "mod"}, {"^", "pow"}};
    return names.at(sign);
}

Message complaintAbout(ColumnType found, ColumnType wanted) {
    if (wanted == ColumnType::Date) {
        return Message::tr("A date is needed here. Write one with the year first, as in \"2024-01-31\".");
    }
    if (wanted == ColumnType::Category) {
        return Message::tr("A label is needed here, to go with the other values.");
    }
    if (found == ColumnType::Date) {
        return Message::tr("This is a date, where a number is needed. Subtract another date from it to get days, or "
                           "take a part of it with year() or month().");
    }
    return Message::tr("This is a label, where a number or a condition is needed. Compare it with = or read a column's "
                       "cells as numbers with number().");
}

} // namespace

FormulaTerm ProgramWriter::column(const FormulaToken& name) const {
    try {
        const Column& found = table_.column(name.text);
        return {TermKind::Column, found.isNumeric() ? found.type() : ColumnType::Category, name.text, name.place};
    } catch (const Error& error) {
        throw FormulaError(formula_, name.place, error.message());
    }
}

FormulaTerm ProgramWriter::arithmetic(const Term& left, std::string_view sign, const Term& right) {
    const bool isSum = sign == "+" || sign == "-";
    if (isSum && (left.type == ColumnType::Date || right.type == ColumnType::Date)) {
        return dateArithmetic(left, sign, right);
    }
    if (isSum || sign == "*") {
        const std::string first = codeOf(left, ColumnType::Number);
        return computedTerm(ColumnType::Number, '(' + first + sign.front() + codeOf(right, ColumnType::Number) + ')',
                            placeOfBoth(left, right));
    }
    return applied(operationNamed(sign), std::array{left, right}, ColumnType::Number, ColumnType::Number,
                   placeOfBoth(left, right));
}

/// Two dates differ by days, and days can be added to a date.
FormulaTerm ProgramWriter::dateArithmetic(const Term& left, std::string_view sign, const Term& right) {
    const FormulaPlace place = placeOfBoth(left, right);
    if (sign == "-" && right.type != ColumnType::Number) {
        const std::string later = codeOf(left, ColumnType::Date);
        return computedTerm(ColumnType::Number, "((" + later + '-' + codeOf(right, ColumnType::Date) + ")/86400)",
                            place);
    }
    const bool dateIsFirst = left.type == ColumnType::Date;
    const std::string date = codeOf(dateIsFirst ? left : right, ColumnType::Date);
    const std::string days = codeOf(dateIsFirst ? right : left, ColumnType::Number);
    return computedTerm(ColumnType::Date, '(' + date + sign.front() + days + "*86400)", place);
}

FormulaTerm ProgramWriter::comparison(const Term& left, std::string_view sign, const Term& right) {
    const std::array terms{left, right};
    const FormulaPlace place = placeOfBoth(left, right);
    const bool isEquality = sign == "=" || sign == "!=";
    if (isEquality && isGapConstant(right)) {
        const Term isGap = applied("missing", {&left, 1}, left.type, ColumnType::Number, place);
        return sign == "=" ? isGap : logic("not", {&isGap, 1}, place);
    }
    const ColumnType type = commonType(terms);
    if (!isEquality && type == ColumnType::Category) {
        throw FormulaError(formula_, place,
                           Message::tr("Labels have no order, so only =, != and in compare them. To compare a column's "
                                       "cells as numbers or dates, put it in number() or date()."));
    }
    noteComparedLabels(terms);
    return applied(operationNamed(sign), terms, type, ColumnType::Number, place);
}

FormulaTerm ProgramWriter::membership(std::span<const Term> terms, FormulaPlace place) {
    noteComparedLabels(terms);
    return applied("in", terms, commonType(terms), ColumnType::Number, place);
}

FormulaTerm ProgramWriter::logic(std::string_view word, std::span<const Term> conditions, FormulaPlace place) {
    return applied(word, conditions, ColumnType::Number, ColumnType::Number, place);
}

FormulaTerm ProgramWriter::choice(std::span<const Term> arguments, FormulaPlace place) {
    const ColumnType type = commonType(arguments.subspan(1));
    std::string code = "if(" + codeOf(arguments[0], ColumnType::Number);
    code += ',' + codeOf(arguments[1], type);
    code += ',' + codeOf(arguments[2], type);
    return computedTerm(type, code + ')', place);
}

FormulaTerm ProgramWriter::call(const FormulaFunction& function, std::span<const Term> arguments, FormulaPlace place) {
    using enum FormulaFunction::Shape;
    if (std::ssize(arguments) < function.fewestArguments || std::ssize(arguments) > function.mostArguments) {
        throw FormulaError(
            formula_, place,
            Message::tr("This function takes another number of arguments, as in %1.").with(function.example));
    }
    const ColumnType common = commonType(arguments);
    switch (function.shape) {
    case DatePart:
        return applied(function.name, arguments, ColumnType::Date, ColumnType::Number, place);
    case Extreme: {
        const ColumnType ordered = common == ColumnType::Date ? common : ColumnType::Number;
        return applied(function.name, arguments, ordered, ordered, place);
    }
    case FirstKnown:
        return applied(function.name, arguments, common, common, place);
    case Choice:
        return choice(arguments, place);
    case GapTest:
        return applied(function.name, arguments, common, ColumnType::Number, place);
    case TextTest:
        return textTest(function, arguments, place);
    case AsNumber:
        return converted(arguments[0], ColumnType::Number, place);
    case AsDate:
        return converted(arguments[0], ColumnType::Date, place);
    case Arithmetic:
        break;
    }
    return applied(function.name, arguments, ColumnType::Number, ColumnType::Number, place);
}

FormulaProgram ProgramWriter::finish(const Term& whole) {
    program_.type = whole.type;
    program_.code = codeOf(whole, whole.type);
    return std::move(program_);
}

std::string ProgramWriter::codeOf(const Term& term, ColumnType wanted) {
    if (term.kind == TermKind::Constant) {
        return constantCode(term, wanted);
    }
    if (term.type != wanted) {
        refuseType(term, wanted);
    }
    if (term.kind == TermKind::Computed) {
        return term.text;
    }
    if (wanted == ColumnType::Category) {
        return variableCode(term, Reading::Label);
    }
    return variableCode(term, wanted == ColumnType::Date ? Reading::Date : Reading::Number);
}

std::string ProgramWriter::constantCode(const Term& constant, ColumnType wanted) {
    if (isGapConstant(constant)) {
        return "gap";
    }
    if (wanted == ColumnType::Category) {
        return labelCode(constant.text);
    }
    const double value = wanted == ColumnType::Date ? dateOfConstant(constant.text) : numberOfConstant(constant.text);
    if (!std::isfinite(value)) {
        refuseType(constant, wanted);
    }
    return value < 0 ? '(' + exactText(value) + ')' : exactText(value);
}

std::string ProgramWriter::labelCode(const std::string& label) {
    std::vector<std::string>& labels = program_.labels;
    const auto number = std::ranges::find(labels, levelKey(label), levelKey) - labels.begin();
    if (number == std::ssize(labels)) {
        labels.push_back(label);
    }
    return std::to_string(number);
}

std::string ProgramWriter::variableCode(const Term& column, Reading reading, const std::string& part) {
    const FormulaProgram::Variable variable{table_.indexOf(column.text), reading, part};
    std::vector<FormulaProgram::Variable>& variables = program_.variables;
    const auto index = std::ranges::find(variables, variable) - variables.begin();
    if (index == std::ssize(variables)) {
        variables.push_back(variable);
    }
    return variableName(index);
}

FormulaTerm ProgramWriter::applied(std::string_view name, std::span<const Term> arguments, ColumnType argumentType,
                                   ColumnType resultType, FormulaPlace place) {
    std::string code = std::string(name) + '(';
    for (const Term& argument : arguments) {
        code += codeOf(argument, argumentType) + ',';
    }
    code.back() = ')';
    return computedTerm(resultType, std::move(code), place);
}

FormulaTerm ProgramWriter::textTest(const FormulaFunction& function, std::span<const Term> arguments,
                                    FormulaPlace place) {
    static const std::map<std::string_view, Reading> readings{
        {"contains", Reading::Contains}, {"starts_with", Reading::StartsWith}, {"ends_with", Reading::EndsWith}};
    if (arguments[0].kind != TermKind::Column || arguments[1].kind != TermKind::Constant) {
        throw FormulaError(formula_, place,
                           Message::tr("This function takes a column and a label, as in %1.").with(function.example));
    }
    return computedTerm(ColumnType::Number,
                        variableCode(arguments[0], readings.at(function.name), folded(arguments[1].text)), place);
}

FormulaTerm ProgramWriter::converted(const Term& term, ColumnType type, FormulaPlace place) {
    if (term.kind == TermKind::Column) {
        return computedTerm(type, variableCode(term, type == ColumnType::Date ? Reading::Date : Reading::Number),
                            place);
    }
    return computedTerm(type, codeOf(term, type), place);
}

void ProgramWriter::noteComparedLabels(std::span<const Term> terms) {
    if (terms.front().kind != TermKind::Column || terms.front().type != ColumnType::Category) {
        return;
    }
    for (const Term& term : terms.subspan(1)) {
        if (term.kind == TermKind::Constant && !isGapConstant(term)) {
            program_.comparedLabels.emplace_back(table_.indexOf(terms.front().text), term.text);
        }
    }
}

void ProgramWriter::refuseType(const Term& term, ColumnType wanted) const {
    throw FormulaError(formula_, term.place, complaintAbout(term.type, wanted));
}

} // namespace tabscope
