#pragma once

#include "engine/core/function_ref.h"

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
    Message(std::string pattern, std::vector<Message> arguments);

    /// Marks a template, under the name that lupdate looks for.
    static Message tr(const char* pattern) { return {pattern, {}}; }
    /// Text that is never translated or filled in, such as a column's name.
    static Message verbatim(std::string_view text);
    /// A whole number, which the window shows with digit groups. Pass a year or a code as text instead.
    static Message count(long long number);

    /// A cause in the words of the system or a library, which the window translates where it knows them.
    static Message cause(std::string english) { return {std::move(english), {}}; }

    /// Adds arguments: another message, text as it is, or a number in its plain form (six digits at most).
    template <class... Values>
    [[nodiscard]] Message with(const Values&... values) const {
        Message filled = *this;
        (filled.arguments_.push_back(asArgument(values)), ...);
        return filled;
    }

    const std::string& pattern() const { return pattern_; }
    const std::vector<Message>& arguments() const { return arguments_; }
    bool isVerbatim() const { return kind_ != Kind::Template; }
    bool isCount() const { return kind_ == Kind::Count; }
    bool empty() const { return pattern_.empty(); }

    /// In English.
    std::string text() const;
    /// With each template, its own and its arguments', passed through `translate`.
    std::string textIn(FunctionRef<std::string(const std::string& pattern)> translate) const;

    bool operator==(const Message&) const = default;

private:
    enum class Kind { Template, Verbatim, Count };

    static Message asArgument(const Message& message) { return message; }
    static Message asArgument(std::string_view text) { return verbatim(text); }
    static Message asArgument(double number);
    static Message asArgument(std::integral auto number) { return count(static_cast<long long>(number)); }

    std::string pattern_;
    std::vector<Message> arguments_;
    Kind kind_ = Kind::Template;
};

/// Chooses between "%1 column" and "%1 columns", and adds the count as the next argument.
inline Message counted(std::integral auto count, const Message& one, const Message& many) {
    return (count == 1 ? one : many).with(count);
}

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
