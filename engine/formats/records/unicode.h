#pragma once

#include <string>
#include <string_view>

namespace tabscope {

// These replace what is not valid by U+FFFD. ICU's own string class goes empty, in silence, when memory runs out.

std::string toUtf8(std::u16string_view text);
std::u16string toUtf16(std::string_view text);
inline std::string validUtf8(std::string_view text) {
    return toUtf8(toUtf16(text));
}

} // namespace tabscope
