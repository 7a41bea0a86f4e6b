#pragma once

#include <string>
#include <string_view>

namespace tabscope {

/// The encoding that a byte-order mark or a pattern of zero bytes shows; empty if there is neither.
std::string unicodeEncodingOf(std::string_view start);

struct EncodingGuess {
    std::string encoding;
    bool doubtful = false; ///< The text looks like none of the encodings that are detected.
};
/// UTF-8, Shift_JIS or windows-1252, for bytes that are not all ASCII. They may stop inside a character.
EncodingGuess guessEncoding(std::string_view bytes);

/// The length of the longest start of `bytes` that is ASCII, and that is whole, valid UTF-8 characters.
std::size_t asciiLength(std::string_view bytes);
std::size_t utf8Length(std::string_view bytes);

} // namespace tabscope
