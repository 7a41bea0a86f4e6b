#include "engine/formats/xlsx/rich_text.h"

#include "engine/formats/records/unicode.h"
#include "engine/formats/sheets/xml_reader.h"

#include <charconv>
#include <utility>

namespace tabscope {
namespace {

/// Spreadsheets write a UTF-16 unit that XML forbids as _x000D_. An emoji may be two such escapes.
std::string unescaped(std::string text) {
    constexpr std::size_t length = 7;
    if (text.find("_x") == std::string::npos) {
        return text;
    }
    const std::u16string escaped = toUtf16(text);
    std::u16string plain;
    for (std::size_t at = 0; at < escaped.size(); ++at) {
        char16_t unit = escaped[at];
        const std::u16string_view escape = std::u16string_view(escaped).substr(at, length);
        if (escape.size() == length && escape.starts_with(u"_x") && escape.ends_with(u'_')) {
            const std::string digits = toUtf8(escape.substr(2, 4));
            const char* const end = digits.data() + digits.size();
            if (unsigned code = 0; std::from_chars(digits.data(), end, code, 16).ptr == end) {
                unit = static_cast<char16_t>(code);
                at += length - 1;
            }
        }
        plain += unit;
    }
    return toUtf8(plain);
}

} // namespace

void RichText::open(std::string_view tag) {
    inGuide_ = inGuide_ || tag == "rPh";
    if (tag == "is") { // Some programs store a cell's text both inline and as its value.
        isInline_ = true;
        text_.clear();
    }
    inText_ = (tag == "t" || (tag == "v" && !isInline_)) && !inGuide_;
}

void RichText::close(std::string_view tag) {
    inGuide_ = inGuide_ && tag != "rPh";
    inText_ = false;
}

void RichText::add(std::string_view characters) {
    if (inText_) {
        appendToCell(text_, characters);
    }
}

std::string RichText::take() {
    isInline_ = false;
    return unescaped(std::exchange(text_, {}));
}

} // namespace tabscope
