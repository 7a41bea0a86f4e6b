#include "engine/formats/sheets/xml_reader.h"

#include "engine/table/limits.h"

#include <expat.h>

#include <charconv>

namespace tabscope {
namespace {

std::string_view localName(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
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
            self.bytesInTag_ = 0;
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
        guarded(reader, [&](XmlReader& self) {
            self.require(++self.depth_ <= limits::xmlDepth);
            self.open({localName(name), attributes});
        });
    });
    XML_SetEndElementHandler(parser_, [](void* reader, const char* name) {
        guarded(reader, [&](XmlReader& self) {
            self.close(localName(name));
            --self.depth_;
        });
    });
    XML_SetCharacterDataHandler(parser_, [](void* reader, const char* characters, int length) {
        guarded(reader, [&](XmlReader& self) { self.text({characters, static_cast<std::size_t>(length)}); });
    });
    // No workbook declares a document type, and its entities could expand without end.
    XML_SetStartDoctypeDeclHandler(parser_, [](void* reader, const char*, const char*, const char*, int) {
        guarded(reader, [](XmlReader& self) { self.require(false); });
    });
}

XmlReader::~XmlReader() {
    XML_ParserFree(parser_);
}

bool XmlReader::advance() {
    constexpr std::size_t blockBytes = 8192; // Small, since a few bytes may stand for thousands of cells.
    if (!more_) {
        return false;
    }
    block_.clear();
    more_ = bytes_->append(block_, blockBytes);
    bytesInTag_ += blockBytes;
    const XML_Status status = XML_Parse(parser_, block_.data(), static_cast<int>(block_.size()), more_ ? 0 : 1);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (XML_GetErrorCode(parser_) == XML_ERROR_NO_MEMORY) {
        throw std::bad_alloc();
    }
    require(status == XML_STATUS_OK && bytesInTag_ <= 2 * limits::cellBytes);
    return more_;
}

void XmlReader::readAll() {
    while (advance()) {
    }
}

void XmlReader::require(bool sound) const {
    if (!sound) {
        throw damagedWorkbook(name_);
    }
}

void appendToCell(std::string& cell, std::string_view characters) {
    if (cell.append(characters).size() > limits::cellBytes) {
        throw Error(
            Message::tr("The workbook has a cell longer than the limit of %1 MB.").with(limits::cellBytes >> 20U));
    }
}

} // namespace tabscope
