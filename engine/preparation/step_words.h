#pragma once

#include "engine/core/message.h"

#include <span>

namespace tabscope {

/// Reads a step's text: words between the signs : = and comma. A word that holds such a sign is in double quotes.
/// Whatever does not fit throws a UsageError that shows the step's form.
class StepWords {
public:
    StepWords(std::string_view key, std::string_view form, std::string_view text)
        : key_(key), form_(form), text_(text) {}

    /// The next word, which ends before any of `signs` and is not empty.
    std::string word(std::string_view signs);
    /// The same, but it may be in square brackets, as in a formula.
    std::string column(std::string_view signs);
    /// All the remaining words, which commas part.
    std::vector<std::string> list();
    std::string_view rest() const { return text_.substr(at_); }

    bool take(char sign);
    void expect(char sign) { require(take(sign)); }
    void require(bool fits) const;

private:
    void skipSpaces();
    std::string enclosedBy(char closing);

    std::string_view key_;
    std::string_view form_;
    std::string_view text_;
    std::size_t at_ = 0;
};

/// The word as `StepWords` reads it back.
std::string stepWord(std::string_view word);
std::string stepWords(std::span<const std::string> words);

/// The first few words, for a message.
std::string someWords(std::span<const std::string> words);

} // namespace tabscope
