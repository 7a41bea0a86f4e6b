#pragma once

#include "engine/preparation/formula/functions.h"
#include "engine/preparation/formula/program.h"
#include "engine/preparation/formula/tokens.h"

#include <optional>
#include <span>

namespace tabscope {

/// A part of a formula that has a value.
struct FormulaTerm {
    /// The code of a column or a constant depends on its use: "2024-01-31" is a date beside a date.
    enum class Kind { Computed, Column, Constant };

    Kind kind = Kind::Computed;
    ColumnType type = ColumnType::Number;
    std::string text; ///< The code, the column's name or the constant.
    FormulaPlace place;
};

/// Checks the types of each operation that the parser finds, and writes its code. Throws a FormulaError.
class ProgramWriter {
public:
    using Term = FormulaTerm;

    ProgramWriter(std::string_view formula, const Table& table) : formula_(formula), table_(table) {}

    Term column(const FormulaToken& name) const;
    Term arithmetic(const Term& left, std::string_view sign, const Term& right);
    Term comparison(const Term& left, std::string_view sign, const Term& right);
    /// Whether the first term is among the others.
    Term membership(std::span<const Term> terms, FormulaPlace place);
    /// "and", "or" or "not".
    Term logic(std::string_view word, std::span<const Term> conditions, FormulaPlace place);
    Term choice(std::span<const Term> arguments, FormulaPlace place);
    Term call(const FormulaFunction& function, std::span<const Term> arguments, FormulaPlace place);

    FormulaProgram finish(const Term& whole);

private:
    using Reading = FormulaProgram::Variable::Reading;

    std::string codeOf(const Term& term, ColumnType wanted);
    std::string constantCode(const Term& constant, ColumnType wanted);
    std::string labelCode(const std::string& label);
    std::string variableCode(const Term& column, Reading reading, const std::string& part = {});
    Term applied(std::string_view name, std::span<const Term> arguments, ColumnType argumentType, ColumnType resultType,
                 FormulaPlace place);
    Term dateArithmetic(const Term& left, std::string_view sign, const Term& right);
    Term textTest(const FormulaFunction& function, std::span<const Term> arguments, FormulaPlace place);
    Term converted(const Term& term, ColumnType type, FormulaPlace place);
    void noteComparedLabels(std::span<const Term> terms);
    [[noreturn]] void refuseType(const Term& term, ColumnType wanted) const;

    std::string_view formula_;
    const Table& table_;
    FormulaProgram program_;
};

} // namespace tabscope
