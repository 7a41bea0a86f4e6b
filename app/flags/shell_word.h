#pragma once

#include <string>

namespace tabscope {

/// The text as one word for a POSIX shell, quoted only if it needs to be.
inline std::string shellWord(const std::string& word) {
    constexpr const char* harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
    if (!word.empty() && word.find_first_not_of(harmless) == std::string::npos) {
        return word;
    }
    std::string quoted = "'";
    for (const char character : word) {
        quoted += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    }
    return quoted + "'";
}

} // namespace tabscope
