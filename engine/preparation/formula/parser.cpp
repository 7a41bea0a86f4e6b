#include "engine/preparation/formula/program_writer.h"
#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace tabscope {
namespace {

/// Recursive descent, with a function for each level of precedence, from the loosest.
/// muparser knows only doubles, so it could not say that a label is being added to a date, nor where.
class FormulaParser {
public:
    FormulaParser(std::string_view formula, const Table& table)
        : formula_(formula), table_(table), tokens_(formulaTokens(formula)), writer_(formula, table) {}

    FormulaProgram parse() {
        const Term whole = expression();
        if (peek().kind != Token::Kind::End) {
            refuse(peek().place, Message::tr("An operator such as + or = is needed before this, or it is left over."));
        }
        return writer_.finish(whole);
    }

private:
    using Term = FormulaTerm;
    using Token = FormulaToken;
    using Rule = Term (FormulaParser::*)();

    const Token& peek() const { return tokens_[next_]; }
    const Token& last() const { return tokens_[next_ - 1]; }
    FormulaPlace placeSince(FormulaPlace start) const { return {start.begin, last().place.end}; }

    [[noreturn]] void refuse(FormulaPlace place, const Message& problem) const {
        throw FormulaError(formula_, place, problem);
    }

    bool take(std::initializer_list<std::string_view> spellings) {
        const bool found = std::ranges::any_of(spellings, [&](std::string_view each) { return peek().is(each); });
        next_ += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view sign) {
        if (!take({sign})) {
            refuse(peek().place, Message::tr("A “%1” is needed here.").with(sign));
        }
    }

    /// Every recursion goes through here, which bounds the stack.
    Term nested(Rule rule) {
        if (++depth_ > limits::formulaNesting) {
            refuse(last().place, Message::tr("A formula can nest at most %1 levels deep. Derive a part of it first.")
                                     .with(limits::formulaNesting));
        }
        Term term = (this->*rule)();
        --depth_;
        return term;
    }

    Term expression() {
        Term condition = disjunction();
        if (!take({"?"})) {
            return condition;
        }
        const Term ifTrue = nested(&FormulaParser::expression);
        expect(":");
        const Term ifFalse = nested(&FormulaParser::expression);
        return writer_.choice(std::array{condition, ifTrue, ifFalse}, placeSince(condition.place));
    }

    Term chainOfConditions(std::string_view word, Rule operand) {
        Term left = (this->*operand)();
        while (take({word})) {
            const Term right = (this->*operand)();
            left = writer_.logic(word, std::array{left, right}, placeSince(left.place));
        }
        return left;
    }

    Term disjunction() { return chainOfConditions("or", &FormulaParser::conjunction); }
    Term conjunction() { return chainOfConditions("and", &FormulaParser::negation); }

    Term negation() {
        if (!take({"not"})) {
            return comparison();
        }
        const FormulaPlace start = last().place;
        const Term condition = nested(&FormulaParser::negation);
        return writer_.logic("not", {&condition, 1}, placeSince(start));
    }

    bool takeComparison() { return take({"=", "!=", "<", "<=", ">", ">="}); }

    Term comparison() {
        Term left = sum();
        if (take({"in"})) {
            return membership(left);
        }
        if (take({"not"})) {
            expect("in");
            const Term isAmong = membership(left);
            return writer_.logic("not", {&isAmong, 1}, isAmong.place);
        }
        if (!takeComparison()) {
            return left;
        }
        const Token& sign = last();
        const Term right = sum();
        if (takeComparison()) {
            refuse(last().place,
                   Message::tr("Comparisons cannot be chained. Join them, as in [age] > 18 and [age] < 65."));
        }
        return writer_.comparison(left, sign.text, right);
    }

    Term membership(const Term& sought) {
        std::vector<Term> terms = arguments();
        terms.insert(terms.begin(), sought);
        return writer_.membership(terms, placeSince(sought.place));
    }

    Term chainOfArithmetic(std::initializer_list<std::string_view> signs, Rule operand) {
        Term left = (this->*operand)();
        while (take(signs)) {
            const Token& sign = last();
            left = writer_.arithmetic(left, sign.text, (this->*operand)());
        }
        return left;
    }

    Term sum() { return chainOfArithmetic({"+", "-"}, &FormulaParser::product); }
    Term product() { return chainOfArithmetic({"*", "/", "%"}, &FormulaParser::signedPower); }

    Term signedPower() {
        if (!take({"-", "+"})) {
            const Term base = value();
            return take({"^"}) ? writer_.arithmetic(base, "^", nested(&FormulaParser::signedPower)) : base;
        }
        const Token& sign = last();
        const Term operand = nested(&FormulaParser::signedPower);
        const bool isPlainNumber =
            operand.kind == Term::Kind::Constant && operand.type == ColumnType::Number && isDigit(operand.text.front());
        if (isPlainNumber && sign.is("-")) { // It stays a constant, since -1 may also be a label.
            return {Term::Kind::Constant, ColumnType::Number, '-' + operand.text, placeSince(sign.place)};
        }
        return writer_.arithmetic({Term::Kind::Constant, ColumnType::Number, sign.is("-") ? "-1" : "1", sign.place},
                                  "*", operand);
    }

    Term value() {
        const Token& token = peek();
        if (take({"("})) {
            Term inner = nested(&FormulaParser::expression);
            expect(")");
            inner.place = placeSince(token.place);
            return inner;
        }
        if (token.kind == Token::Kind::Sign || token.kind == Token::Kind::End) {
            refuse(token.place, Message::tr("A value is needed here: a [column], a number or a \"label\"."));
        }
        ++next_;
        if (token.kind == Token::Kind::Column) {
            return writer_.column(token);
        }
        if (token.kind == Token::Kind::Label) {
            return {Term::Kind::Constant, ColumnType::Category, token.text, token.place};
        }
        if (token.kind == Token::Kind::Number || token.is("true") || token.is("false")) {
            return {Term::Kind::Constant, ColumnType::Number, token.text, token.place};
        }
        return call(token);
    }

    Term call(const Token& name) {
        const std::span<const FormulaFunction> functions = formulaFunctions();
        const auto function = std::ranges::find(functions, name.text, &FormulaFunction::name);
        if (function == functions.end() || !peek().is("(")) {
            refuse(name.place, peek().is("(") ? unknownFunction(name.text) : strayWord(name));
        }
        const std::vector<Term> terms = arguments();
        return writer_.call(*function, terms, placeSince(name.place));
    }

    std::vector<Term> arguments() {
        expect("(");
        std::vector<Term> terms{nested(&FormulaParser::expression)};
        while (take({","})) {
            terms.push_back(nested(&FormulaParser::expression));
        }
        expect(")");
        return terms;
    }

    static Message unknownFunction(const std::string& name) {
        std::string known;
        for (const FormulaFunction& function : formulaFunctions()) {
            known.append(known.empty() ? "" : ", ").append(function.name);
        }
        return Message::tr("There is no function “%1”. The functions are: %2.").with(name, known);
    }

    Message strayWord(const Token& word) const {
        const std::string written(formula_.substr(word.place.begin, word.place.end - word.place.begin));
        const std::string nearest = nearestName(written, table_.names());
        return Message::tr("Put a column's name in square brackets, as in %1, and a label in quotes, as in %2.")
            .with(columnInFormula(nearest.empty() ? written : nearest), labelInFormula(written));
    }

    std::string_view formula_;
    const Table& table_;
    std::vector<Token> tokens_;
    ProgramWriter writer_;
    std::size_t next_ = 0;
    int depth_ = 0;
};

} // namespace

FormulaProgram compileFormula(std::string_view formula, const Table& table) {
    return FormulaParser(formula, table).parse();
}

} // namespace tabscope
