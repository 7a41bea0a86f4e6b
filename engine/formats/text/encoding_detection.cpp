#include "engine/formats/text/encoding_detection.h"

#include "engine/table/values/text.h"

#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <cstring>

namespace tabscope {
namespace {

using namespace std::string_view_literals;

/// The length of the UTF-8 character that `bytes` starts with, or 0.
int characterLength(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto size = static_cast<int>(std::min<std::size_t>(bytes.size(), 4));
    int length = 0;
    UChar32 character = 0;
    U8_NEXT(data, length, size, character); // NOLINT(bugprone-inc-dec-in-conditions,readability-simplify-boolean-expr)
    return character < 0 ? 0 : length;
}

bool isMostlyUtf8(std::string_view bytes) {
    int valid = 0;
    int invalid = 0;
    for (std::size_t at = 0; (at += asciiLength(bytes.substr(at))) < bytes.size();) {
        const int length = characterLength(bytes.substr(at));
        ++(length > 0 ? valid : invalid);
        at += std::max(length, 1);
    }
    return valid >= 2 * invalid;
}

struct JapaneseScore {
    int common = 0; ///< Kana and everyday kanji.
    int halfWidth = 0;
    int unlikely = 0;
    int invalid = 0;
};

/// Western text often decodes as Shift-JIS too, but into rare kanji that stand alone among Latin letters.
std::size_t scoreRun(std::string_view bytes, std::size_t start, JapaneseScore& score) {
    const auto byteAt = [&](std::size_t at) { return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0; };
    JapaneseScore run;
    std::size_t at = start;
    for (int lead = 0; (lead = byteAt(at)) >= 0x80; ++at) {
        if (lead >= 0xA1 && lead <= 0xDF) {
            ++run.halfWidth;
        } else if (const int trail = byteAt(at + 1);
                   lead == 0x80 || lead == 0xA0 || lead > 0xFC || trail < 0x40 || trail == 0x7F || trail > 0xFC) {
            ++score.invalid;
        } else {
            ++(lead <= 0x98 ? run.common : run.unlikely);
            ++at;
        }
    }
    const bool touchesLetter = (start > 0 && isLetter(bytes[start - 1])) || isLetter(static_cast<char>(byteAt(at)));
    if (at - start <= 2 && (run.common == 0 || (touchesLetter && isAscii(bytes[at - 1])))) {
        score.unlikely += run.halfWidth == 2 && !touchesLetter ? 0 : 1;
    } else {
        score.common += run.common;
        score.halfWidth += run.halfWidth;
        score.unlikely += run.common > 0 ? 0 : run.unlikely;
    }
    return at;
}

/// Western languages seldom put three accented letters in a row; other scripts always do.
bool isMostlyLongRuns(std::string_view bytes) {
    std::size_t inRuns = 0;
    std::size_t all = 0;
    std::size_t run = 0;
    for (const char c : bytes) {
        run = isAscii(c) ? 0 : run + 1;
        all += run > 0 ? 1 : 0;
        inRuns += run >= 3 ? 1 : 0;
    }
    return inRuns * 5 > all;
}

} // namespace

std::string unicodeEncodingOf(std::string_view start) {
    static constexpr auto marks =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"\xEF\xBB\xBF", "UTF-8"},
                                                                      {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                      {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                      {"\xFF\xFE", "UTF-16LE"},
                                                                      {"\xFE\xFF", "UTF-16BE"}});
    for (const auto& [mark, encoding] : marks) {
        if (start.starts_with(mark)) {
            return std::string(encoding);
        }
    }
    start = start.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at) {
        zeros[at % 2] += start[at] == 0 ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 16 <= start.size() || fewer * 4 > more) {
        return {};
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

EncodingGuess guessEncoding(std::string_view bytes) {
    if (isMostlyUtf8(bytes)) {
        return {"UTF-8"};
    }
    JapaneseScore score;
    for (std::size_t at = 0; (at += asciiLength(bytes.substr(at))) < bytes.size();) {
        at = scoreRun(bytes, at, score);
    }
    const int japanese = score.common + score.halfWidth;
    if (japanese > score.unlikely && score.invalid * 200 <= japanese) {
        // Chinese, Korean and EUC-JP text comes out as half-width kana and nothing else.
        return {"Shift_JIS", score.common * 20 < score.halfWidth};
    }
    return {"windows-1252", isMostlyLongRuns(bytes)};
}

std::size_t asciiLength(std::string_view bytes) {
    std::size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
        std::memcpy(&word, bytes.data() + at, sizeof word);
        if ((word & 0x8080808080808080U) != 0) {
            break;
        }
    }
    while (at < bytes.size() && isAscii(bytes[at])) {
        ++at;
    }
    return at;
}

std::size_t utf8Length(std::string_view bytes) {
    std::size_t at = 0;
    while ((at += asciiLength(bytes.substr(at))) < bytes.size()) {
        const int length = characterLength(bytes.substr(at));
        if (length == 0) {
            break;
        }
        at += length;
    }
    return at;
}

} // namespace tabscope
