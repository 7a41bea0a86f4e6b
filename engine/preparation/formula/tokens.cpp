#include "engine/preparation/formula/tokens.h"

#include "engine/table/values/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace tabscope {
namespace {

using TokenKind = FormulaToken::Kind;

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::ptrdiff_t charactersIn(std::string_view text) {
    return std::ssize(text) - std::ranges::count_if(text, continuesCharacter);
}

Message formulaComplaint(std::string_view formula, FormulaPlace place, const Message& problem) {
    if (place.begin >= formula.size()) {
        return Message::tr("At the end of the formula “%1”: %2").with(excerpt(formula), problem);
    }
    return Message::tr("In the formula “%1”, at character %2 (“%3”): %4")
        .with(excerpt(formula), charactersIn(formula.substr(0, place.begin)) + 1,
              excerpt(formula.substr(place.begin, place.end - place.begin)), problem);
}

std::string enclosed(std::string_view text, char opening, char closing) {
    std::string result(1, opening);
    for (const char byte : text) {
        result.append(byte == closing ? 2 : 1, byte);
    }
    return result + closing;
}

class FormulaScanner {
public:
    explicit FormulaScanner(std::string_view formula) : formula_(formula) {}

    FormulaToken next() {
        at_ = std::min(formula_.find_first_not_of(" \t\r\n", at_), formula_.size());
        begin_ = at_;
        if (at_ == formula_.size()) {
            return token(TokenKind::End, {});
        }
        const char first = formula_[at_];
        if (first == '[') {
            return scanEnclosed(TokenKind::Column, ']', Message::tr("This column name has no closing ]."));
        }
        if (first == '"' || first == '\'') {
            return scanEnclosed(TokenKind::Label, first, Message::tr("This label has no closing quote."));
        }
        if (isDigit(first) || first == '.') {
            return scanNumber();
        }
        return isLetter(first) ? scanWord() : scanSign();
    }

private:
    FormulaToken token(TokenKind kind, std::string_view text) const { return {kind, std::string(text), {begin_, at_}}; }
    std::string_view scanned() const { return formula_.substr(begin_, at_ - begin_); }

    void skipWhile(bool (*belongs)(char)) {
        while (at_ < formula_.size() && belongs(formula_[at_])) {
            ++at_;
        }
    }

    FormulaToken scanEnclosed(TokenKind kind, char closing, const Message& unclosed) {
        std::string text;
        if (!readEnclosed(formula_, at_, closing, text)) {
            throw FormulaError(formula_, {begin_, formula_.size()}, unclosed);
        }
        return token(kind, text);
    }

    FormulaToken scanNumber() {
        double value = 0;
        const auto read = std::from_chars(formula_.data() + at_, formula_.data() + formula_.size(), value);
        at_ = std::max<std::size_t>(read.ptr - formula_.data(), at_ + 1);
        if (read.ec != std::errc()) {
            throw FormulaError(formula_, {begin_, at_}, Message::tr("This is not a number that can be computed with."));
        }
        return token(TokenKind::Number, scanned());
    }

    FormulaToken scanWord() {
        skipWhile([](char byte) { return isLetter(byte) || isDigit(byte) || byte == '_'; });
        return token(TokenKind::Word, folded(scanned()));
    }

    FormulaToken scanSign() {
        using Spelling = std::pair<std::string_view, std::string_view>;
        static constexpr auto longSigns = std::to_array<Spelling>({{"<=", "<="},
                                                                   {">=", ">="},
                                                                   {"==", "="},
                                                                   {"!=", "!="},
                                                                   {"<>", "!="},
                                                                   {"&&", "and"},
                                                                   {"||", "or"},
                                                                   {"!", "not"}});
        for (const auto& [written, meant] : longSigns) {
            if (formula_.substr(at_).starts_with(written)) {
                at_ += written.size();
                return token(TokenKind::Sign, meant);
            }
        }
        if (std::string_view("+-*/%^()<>=,?:").find(formula_[at_++]) == std::string_view::npos) {
            skipWhile(continuesCharacter);
            throw FormulaError(formula_, {begin_, at_},
                               Message::tr("A formula cannot have this character here. Put a column's name in square "
                                           "brackets, and a label in straight quotes."));
        }
        return token(TokenKind::Sign, scanned());
    }

    std::string_view formula_;
    std::size_t begin_ = 0;
    std::size_t at_ = 0;
};

} // namespace

FormulaError::FormulaError(std::string_view formula, FormulaPlace place, Message problem)
    : UsageError(formulaComplaint(formula, place, problem)), place_(place), problem_(std::move(problem)) {}

std::vector<FormulaToken> formulaTokens(std::string_view formula) {
    constexpr std::size_t mostBytes = std::size_t{4} * limits::formulaCharacters;
    if (formula.size() > mostBytes || charactersIn(formula) > limits::formulaCharacters) {
        throw FormulaError(formula, {0, formula.size()},
                           Message::tr("A formula can have at most %1 characters. Derive a part of it first.")
                               .with(limits::formulaCharacters));
    }
    FormulaScanner scanner(formula);
    std::vector<FormulaToken> tokens{scanner.next()};
    while (tokens.back().kind != TokenKind::End) {
        tokens.push_back(scanner.next());
    }
    return tokens;
}

std::vector<std::string> columnsInFormula(std::string_view formula) {
    std::vector<std::string> names;
    for (FormulaToken& token : formulaTokens(formula)) {
        if (token.kind == TokenKind::Column && std::ranges::find(names, token.text) == names.end()) {
            names.push_back(std::move(token.text));
        }
    }
    return names;
}

std::string columnInFormula(std::string_view name) {
    return enclosed(name, '[', ']');
}

std::string labelInFormula(std::string_view label) {
    return enclosed(label, '"', '"');
}

bool readEnclosed(std::string_view source, std::size_t& at, char closing, std::string& text) {
    for (++at; at < source.size(); ++at) {
        if (source[at] == closing) {
            ++at;
            if (at == source.size() || source[at] != closing) {
                return true;
            }
        }
        text += source[at];
    }
    return false;
}

} // namespace tabscope
