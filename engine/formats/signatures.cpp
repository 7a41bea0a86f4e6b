#include "engine/formats/signatures.h"

#include "engine/formats/records/byte_source.h"

#include <array>

namespace tabscope {
namespace {

/// Empty if the source has none of the signatures.
std::string_view binaryFormatOf(const TableSource& source) {
    static constexpr auto signatures =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"PAR1\x15", "Parquet"},
                                                                      {"ARROW1", "Arrow"},
                                                                      {"%PDF-", "PDF"},
                                                                      {"BZh91AY", "bzip2"},
                                                                      {"\3757zXZ", "xz"},
                                                                      {"\x28\xB5\x2F\xFD", "Zstandard"},
                                                                      {"7z\xBC\xAF", "7-Zip"}});
    const std::string start = firstBytes(source, 16);
    for (const auto& [signature, format] : signatures) {
        if (start.starts_with(signature)) {
            return format;
        }
    }
    return {};
}

} // namespace

std::string firstBytes(const TableSource& source, std::size_t count) {
    std::string start;
    openBytes(source)->append(start, count);
    return start;
}

bool startsWith(const TableSource& source, std::string_view signature) {
    return firstBytes(source, signature.size()) == signature;
}

bool hasBinarySignature(const TableSource& source) {
    return !binaryFormatOf(source).empty();
}

Error unsupportedFormat(const TableSource& source) {
    return Error(Message::tr("“%1” is in the %2 format, which cannot be read. Save it as CSV or xlsx.")
                     .with(source.name(), binaryFormatOf(source)));
}

} // namespace tabscope
