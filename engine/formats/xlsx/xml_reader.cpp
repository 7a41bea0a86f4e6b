#include "engine/formats/xlsx/xml_reader.h"

#include "engine/table/limits.h"

#include <expat.h>
#include <unicode/unistr.h>

#include <charconv>
#include <utility>

namespace tabscope {
namespace {

std::string_view localName(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

/// Spreadsheets write a UTF-16 unit that XML forbids as _x000D_. An emoji may be two such escapes.
std::string unescaped(std::string text) {
    constexpr int length = 7;
    if (text.find("_x") == std::string::npos) {
        return text;
    }
    const icu::UnicodeString escaped = icu::UnicodeString::fromUTF8(text);
    icu::UnicodeString plain;
    for (int at = 0; at < escaped.length(); ++at) {
        char16_t unit = escaped[at];
        if (unit == u'_' && escaped[at + 1] == u'x' && escaped[at + length - 1] == u'_') {
            std::string digits;
            escaped.tempSubString(at + 2, 4).toUTF8String(digits);
            const char* const end = digits.data() + digits.size();
            if (unsigned code = 0; std::from_chars(digits.data(), end, code, 16).ptr == end) {
                unit = static_cast<char16_t>(code);
                at += length - 1;
            }
        }
        plain.append(unit);
    }
    std::string result;
    return plain.toUTF8String(result);
}

} // namespace

std::string_view XmlTag::operator[](std::string_view attribute) const {
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
        if (localName(*pair) == attribute) {
            return pair[1];
        }
    }
    return {};
}

int XmlTag::integer(std::string_view attribute, int fallback) const {
    const std::string_view digits = (*this)[attribute];
    std::from_chars(digits.data(), digits.data() + digits.size(), fallback);
    return fallback;
}

template <class Call>
void XmlReader::guarded(void* reader, const Call& call) {
    auto& self = *static_cast<XmlReader*>(reader);
    try {
        if (!self.failure_) {
            call(self);
        }
    } catch (...) {
        self.failure_ = std::current_exception();
        XML_StopParser(self.parser_, XML_FALSE);
    }
}

XmlReader::XmlReader(const Archive& archive, const std::string& part)
    : name_(archive.name()), bytes_(archive.open(part)), parser_(XML_ParserCreate(nullptr)) {
    if (parser_ == nullptr) {
        throw std::bad_alloc();
    }
    XML_SetUserData(parser_, this);
    XML_SetStartElementHandler(parser_, [](void* reader, const char* name, const char** attributes) {
        guarded(reader, [&](XmlReader& self) { self.open({localName(name), attributes}); });
    });
    XML_SetEndElementHandler(parser_, [](void* reader, const char* name) {
        guarded(reader, [&](XmlReader& self) { self.close(localName(name)); });
    });
    XML_SetCharacterDataHandler(parser_, [](void* reader, const char* characters, int length) {
        guarded(reader, [&](XmlReader& self) { self.text({characters, static_cast<std::size_t>(length)}); });
    });
    // No workbook declares a document type, and its entities could expand without end.
    XML_SetStartDoctypeDeclHandler(parser_, [](void* reader, const char*, const char*, const char*, int) {
        guarded(reader, [](XmlReader& self) { throw damagedWorkbook(self.name_); });
    });
}

XmlReader::~XmlReader() {
    XML_ParserFree(parser_);
}

bool XmlReader::advance() {
    if (!more_) {
        return false;
    }
    block_.clear();
    more_ = bytes_->append(block_, std::size_t{1} << 15U);
    const XML_Status status = XML_Parse(parser_, block_.data(), static_cast<int>(block_.size()), more_ ? 0 : 1);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (status != XML_STATUS_OK) {
        throw damagedWorkbook(name_);
    }
    return more_;
}

void XmlReader::readAll() {
    while (advance()) {
    }
}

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
    if (inText_ && text_.append(characters).size() > limits::cellBytes) {
        throw Error(
            Message::tr("The workbook has a cell longer than the limit of %1 MB.").with(limits::cellBytes >> 20U));
    }
}

std::string RichText::take() {
    isInline_ = false;
    return unescaped(std::exchange(text_, {}));
}

} // namespace tabscope
