#include "engine/formats/records/unicode.h"

#include <unicode/ustring.h>

namespace tabscope {

std::string toUtf8(std::u16string_view text) {
    constexpr std::size_t mostBytesPerUnit = 3;
    std::string bytes(mostBytesPerUnit * text.size(), '\0');
    int length = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF8WithSub(bytes.data(), static_cast<int>(bytes.size()), &length, text.data(),
                       static_cast<int>(text.size()), u'\uFFFD', nullptr, &status);
    bytes.resize(length);
    return bytes;
}

std::u16string toUtf16(std::string_view text) {
    std::u16string units(text.size(), u'\0');
    int length = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8WithSub(units.data(), static_cast<int>(units.size()), &length, text.data(),
                         static_cast<int>(text.size()), u'\uFFFD', nullptr, &status);
    units.resize(length);
    return units;
}

} // namespace tabscope
