#include "engine/core/message.h"

#include <array>
#include <charconv>

namespace tabscope {

Message::Message(std::string pattern, std::vector<Message> arguments)
    : pattern_(std::move(pattern)), arguments_(std::move(arguments)) {}

Message Message::verbatim(std::string_view text) {
    Message message(std::string(text), {});
    message.kind_ = Kind::Verbatim;
    return message;
}

Message Message::count(long long number) {
    Message message(std::to_string(number), {});
    message.kind_ = Kind::Count;
    return message;
}

std::string Message::text() const {
    return textIn([](const std::string& pattern) { return pattern; });
}

std::string Message::textIn(FunctionRef<std::string(const std::string& pattern)> translate) const {
    if (isVerbatim()) {
        return pattern_;
    }
    const std::string pattern = translate(pattern_);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '0' : 0;
        if (number >= 1 && number <= 9 && number <= std::ssize(arguments_)) {
            text += arguments_[number - 1].textIn(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

Message Message::asArgument(double number) {
    std::array<char, 32> digits{};
    const auto end = std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 6).ptr;
    return verbatim({digits.data(), end});
}

} // namespace tabscope
