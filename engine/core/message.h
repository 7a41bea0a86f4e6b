#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

/// A sentence for the user: a whole English template with %1 … %9, and its arguments.
/// The command line prints `text()`; the window translates the template first.
class Message {
public:
    Message() = default;
    Message(std::string pattern, std::vector<std::string> arguments);

    /// Marks a template, under the name that lupdate looks for.
    static Message tr(const char* pattern) { return {pattern, {}}; }

    /// Adds arguments: text as it is, and numbers in their plain form (six digits at most for fractions).
    template <class... Values>
    [[nodiscard]] Message with(const Values&... values) const {
        Message filled = *this;
        (filled.arguments_.push_back(spell(values)), ...);
        return filled;
    }

    const std::string& pattern() const { return pattern_; }
    const std::vector<std::string>& arguments() const { return arguments_; }
    bool empty() const { return pattern_.empty(); }
    std::string text() const { return fill(pattern_); }
    /// Puts the arguments into a translation of the template. A % inside an argument stays as it is.
    std::string fill(std::string_view pattern) const;

    bool operator==(const Message&) const = default;

private:
    static std::string spell(std::string_view text) { return std::string(text); }
    static std::string spell(double number);
    static std::string spell(std::integral auto number) { return std::to_string(number); }

    std::string pattern_;
    std::vector<std::string> arguments_;
};

/// A problem with the data or a file. Its message says what is wrong, where, and what to do.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}
    const Message& message() const { return message_; }

private:
    Message message_;
};

/// A problem with what was asked for, such as an impossible option.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace tabscope
