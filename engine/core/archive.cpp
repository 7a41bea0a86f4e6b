#include "engine/core/archive.h"

#include "engine/core/atomic_file.h"
#include "engine/core/message.h"
#include "engine/core/names.h"
#include "engine/core/version.h"

#include <zlib.h>

#include <cerrno>
#include <fstream>

namespace tabscope::io {
namespace {

constexpr std::string_view signature = "TABSCOPE";
constexpr Names<Content, 6> contentTags{{"MODL", "ENCD", "RCRD", "RSLT", "CKPT", "TUNE"}};

// Where the fixed fields begin.
constexpr std::size_t tagAt = 8;
constexpr std::size_t versionAt = 12;
constexpr std::size_t headerSizeAt = 16;
constexpr std::size_t blocksSizeAt = 24;
constexpr std::size_t headerAt = 32;
constexpr std::size_t checksumSize = 4;

template <class Integer>
void append(std::string& bytes, Integer value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Integer>
Integer integerAt(std::string_view bytes, std::size_t offset) {
    Integer value = 0;
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value, offset);
    return value;
}

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

Error damaged(const std::string& source) {
    return Error(Message::tr("“%1” is damaged: its contents are not as they were saved. Use a copy, or train again.")
                     .with(source));
}

Error ofAnotherKind(Content wanted, std::optional<Content> found, const std::string& source) {
    if (wanted == Content::Model) {
        return Error((found == Content::Encoder
                          ? Message::tr("“%1” is a pretrained encoder, not a model. Train a model from it first.")
                          : Message::tr("“%1” is not a TabScope model."))
                         .with(source));
    }
    return wanted == Content::Encoder ? Error(Message::tr("“%1” is not a pretrained encoder.").with(source))
                                      : damaged(source);
}

/// Returns the header's size.
std::size_t checkContainer(std::string_view bytes, Content content, const std::string& source) {
    if (!bytes.starts_with(signature)) {
        throw ofAnotherKind(content, std::nullopt, source);
    }
    const Message cutOff = Message::tr("“%1” is damaged: it has been cut off. Copy or save it again.").with(source);
    if (bytes.size() < headerAt + checksumSize) {
        throw Error(cutOff);
    }
    if (const auto found = contentTags.find(bytes.substr(tagAt, versionAt - tagAt)); found != content) {
        throw ofAnotherKind(content, found, source);
    }
    if (const auto saved = integerAt<std::uint32_t>(bytes, versionAt); saved > formatVersion) {
        throw Error(Message::tr("“%1” was saved by a newer version of TabScope (format %2, where this one reads up "
                                "to %3). Update TabScope to open it.")
                        .with(source, saved, formatVersion));
    }
    const std::size_t room = bytes.size() - headerAt - checksumSize;
    const auto headerSize = integerAt<std::uint64_t>(bytes, headerSizeAt);
    const auto blocksSize = integerAt<std::uint64_t>(bytes, blocksSizeAt);
    if (headerSize > room || blocksSize > room - headerSize) {
        throw Error(cutOff);
    }
    const std::size_t checksumAt = bytes.size() - checksumSize;
    if (headerSize + blocksSize != room ||
        integerAt<std::uint32_t>(bytes, checksumAt) != checksum(bytes.substr(0, checksumAt))) {
        throw damaged(source);
    }
    return headerSize;
}

/// Appends up to `count` bytes, and says whether there were that many.
bool readMore(std::ifstream& file, std::string& bytes, std::size_t count) {
    const std::size_t had = bytes.size();
    bytes.resize(had + count);
    file.read(bytes.data() + had, static_cast<std::streamsize>(count));
    bytes.resize(had + file.gcount());
    return file.good();
}

} // namespace

void require(bool condition) {
    if (!condition) {
        throw Error(Message::tr("The saved data is inconsistent."));
    }
}

int wholeNumber(const Json& json, int low, int high) {
    require(json.is_number_integer() && json.get<double>() >= low && json.get<double>() <= high);
    return json.get<int>();
}

const Json::array_t& elements(const Json& json) {
    return json.get_ref<const Json::array_t&>();
}

std::string ArchiveWriter::finish(Content content, Json header) const {
    header["saved_by"] = version();
    const std::string text = header.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string bytes = std::string(signature) + contentTags[content];
    bytes.reserve(headerAt + text.size() + blocks_.size() + checksumSize);
    append<std::uint32_t>(bytes, formatVersion);
    append<std::uint64_t>(bytes, text.size());
    append<std::uint64_t>(bytes, blocks_.size());
    bytes.append(text).append(blocks_);
    append(bytes, checksum(bytes));
    return bytes;
}

std::string_view ArchiveReader::take(const Json& block, const char* type, std::size_t width) {
    require(block.at("type") == type && block.at("offset").is_number_unsigned());
    const auto offset = block.at("offset").get<std::size_t>();
    const std::size_t size = wholeNumber(block.at("count")) * width;
    require(size <= unread_ && offset <= blocks_.size() - size);
    unread_ -= size;
    return blocks_.substr(offset, size);
}

void readArchive(std::string_view bytes, Content content, const std::string& source,
                 FunctionRef<void(Json&, ArchiveReader&)> read) {
    const std::size_t headerSize = checkContainer(bytes, content, source);
    ArchiveReader blocks(bytes.substr(headerAt + headerSize, bytes.size() - headerAt - headerSize - checksumSize),
                         static_cast<int>(integerAt<std::uint32_t>(bytes, versionAt)));
    try {
        Json header = Json::parse(bytes.substr(headerAt, headerSize));
        read(header, blocks);
    } catch (const UsageError&) {
        throw Error(Message::tr("“%1” uses a model or an option that this version of TabScope does not have. Update "
                                "TabScope to open it.")
                        .with(source));
    } catch (const Error&) {
        throw damaged(source);
    } catch (const Json::exception&) {
        throw damaged(source);
    }
}

std::string archiveBytes(const std::filesystem::path& path) {
    constexpr std::size_t chunkSize = 1U << 20U;
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    if (readMore(file, bytes, headerAt) && bytes.starts_with(signature)) {
        while (readMore(file, bytes, chunkSize)) {
        }
    }
    if (!file.is_open() || file.bad()) {
        throw Error(Message::tr("“%1” cannot be read: %2.").with(path.string(), Message::cause(std::strerror(errno))));
    }
    return bytes;
}

bool fileHolds(const std::filesystem::path& path, Content content) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    readMore(file, bytes, versionAt);
    return bytes == std::string(signature) + contentTags[content];
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace tabscope::io
