#include "engine/core/message.h"

#include <array>
#include <charconv>

namespace tabscope {

Message::Message(std::string pattern, std::vector<std::string> arguments)
    : pattern_(std::move(pattern)), arguments_(std::move(arguments)) {}

std::string Message::fill(std::string_view pattern) const {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '0' : 0;
        if (number >= 1 && number <= 9 && number <= std::ssize(arguments_)) {
            text += arguments_[number - 1];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string Message::spell(double number) {
    std::array<char, 32> digits{};
    const auto end = std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 6).ptr;
    return {digits.data(), end};
}

} // namespace tabscope
