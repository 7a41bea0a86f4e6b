#include "engine/table/inference/free_text.h"

#include "engine/table/cells.h"
#include "engine/table/values/spellings.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace tabscope {
namespace {

/// As in Chinese, Japanese and Thai.
bool isWrittenWithoutSpaces(UChar32 character) {
    const int kind = u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
    return kind == U_LB_IDEOGRAPHIC || kind == U_LB_CONDITIONAL_JAPANESE_STARTER || kind == U_LB_COMPLEX_CONTEXT;
}

/// Three words or more, mostly of letters; or enough characters of a script without spaces to make as many.
bool isPhrase(std::string_view cell) {
    constexpr std::size_t judgedBytes = 200;
    constexpr int leastWords = 3;
    constexpr int leastUnspaced = 7;
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(cell.substr(0, judgedBytes));
    int words = 0;
    int letters = 0;
    int digits = 0;
    int unspaced = 0;
    bool afterSpace = true;
    for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
        const UChar32 character = text.char32At(at);
        const bool isSpace = u_isUWhiteSpace(character) != 0;
        words += afterSpace && !isSpace ? 1 : 0;
        letters += u_isalpha(character) != 0 ? 1 : 0;
        digits += u_isdigit(character) != 0 ? 1 : 0;
        unspaced += isWrittenWithoutSpaces(character) ? 1 : 0;
        afterSpace = isSpace;
    }
    return (words >= leastWords && letters > digits) || unspaced >= leastUnspaced;
}

} // namespace

bool isFreeText(const Cells& cells) {
    constexpr int mostJudged = 500;
    int judged = 0;
    int phrases = 0;
    for (int row = 0; row < cells.size() && judged < mostJudged; ++row) {
        if (!isGapInText(cells[row])) {
            ++judged;
            phrases += isPhrase(cells[row]) ? 1 : 0;
        }
    }
    return phrases * 3 > judged; // Many comments are just "Thanks".
}

} // namespace tabscope
