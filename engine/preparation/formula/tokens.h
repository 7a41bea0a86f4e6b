#pragma once

#include "engine/core/message.h"

#include <cstddef>

namespace tabscope {

namespace limits {

constexpr int formulaCharacters = 2000;
constexpr int formulaNesting = 50;

} // namespace limits

/// A part of a formula, in bytes.
struct FormulaPlace {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Its message quotes the place and counts its character from 1. An editor can mark `place` and show `problem`.
class FormulaError : public UsageError {
public:
    FormulaError(std::string_view formula, FormulaPlace place, Message problem);

    FormulaPlace place() const { return place_; }
    const Message& problem() const { return problem_; }

private:
    FormulaPlace place_;
    Message problem_;
};

struct FormulaToken {
    enum class Kind { Number, Label, Column, Word, Sign, End };

    Kind kind = Kind::End;
    /// Without brackets or quotes. A word is in lower case, and an operator has one spelling: && is "and".
    std::string text;
    FormulaPlace place;

    /// Whether it is this word or sign.
    bool is(std::string_view spelling) const { return (kind == Kind::Word || kind == Kind::Sign) && text == spelling; }
};

/// The last token is of the kind End. Throws a FormulaError.
std::vector<FormulaToken> formulaTokens(std::string_view formula);

/// The columns that a formula names, each once.
std::vector<std::string> columnsInFormula(std::string_view formula);

/// [name] and "label", as a formula spells them.
std::string columnInFormula(std::string_view name);
std::string labelInFormula(std::string_view label);

/// Reads the text that opens at `at` and ends with `closing`, in which a doubled `closing` stands for itself.
/// Moves `at` past it. Returns false if it is never closed.
bool readEnclosed(std::string_view source, std::size_t& at, char closing, std::string& text);

} // namespace tabscope
