#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace tabscope {

// Unlike those of <cctype>, these ignore the locale and accept any byte.
constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

inline bool isAmong(std::string_view word, std::span<const std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Without the spaces at either end, the non-breaking, ideographic and invisible ones too.
std::string_view trimmed(std::string_view text);
/// Takes the first of `words` that fits off the front or the back of `text`, and returns it. Empty if none fits.
std::string_view stripAny(std::string_view& text, std::span<const std::string_view> words, bool front);
/// With full-width characters, typographic minus signs and special spaces as their ASCII counterparts.
std::string narrowed(std::string_view text);
/// Trimmed, in lower case and composed, with single spaces: equal for texts that a reader would call the same.
std::string folded(std::string_view text);
/// The start of a text on one line, to quote in a message.
std::string excerpt(std::string_view text);

/// The name that `wanted` is most likely a slip for; empty if none is close.
std::string nearestName(std::string_view wanted, std::span<const std::string> names);

} // namespace tabscope
