#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/core/function_ref.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <cstring>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace tabscope::io {

// The container of all saved things: a JSON header, and blocks of numbers that it points to.
// See docs/reference/file-formats.md.

static_assert(std::endian::native == std::endian::little, "Blocks are copied as they lie in memory.");

/// Raise it only for a change that an older reader would misread, and add the step to engine/store/migration.cpp.
inline constexpr int formatVersion = 2;

enum class Content { Model, Encoder, Record, Result, Checkpoint, Tuning };

/// Throws an Error unless `condition` holds. `readArchive` turns it into a message about a damaged file.
void require(bool condition);

/// A whole number within bounds; the library's own conversions would wrap or truncate.
int wholeNumber(const Json& json, int low = 0, int high = std::numeric_limits<int>::max());
/// The elements of an array; the library would also iterate over anything else.
const Json::array_t& elements(const Json& json);

template <class Number>
constexpr const char* blockType = std::is_same_v<Number, float>    ? "f32"
                                  : std::is_same_v<Number, double> ? "f64"
                                  : std::is_same_v<Number, int>    ? "i32"
                                                                   : nullptr;

class ArchiveWriter {
public:
    ArchiveWriter() = default;
    /// Continues after the blocks of another archive.
    explicit ArchiveWriter(std::string_view blocks) : blocks_(blocks) {}

    /// Adds a block, and returns what stands for it in the header.
    template <class Number>
    Json store(const Number* values, std::size_t count) {
        Json block{{"type", blockType<Number>}, {"offset", blocks_.size()}, {"count", count}};
        blocks_.append(reinterpret_cast<const char*>(values), count * sizeof(Number));
        return block;
    }
    template <class Number>
    Json store(const std::vector<Number>& values) {
        return store(values.data(), values.size());
    }

    std::string_view bytes() const { return blocks_; }
    std::string finish(Content content, Json header) const;

private:
    std::string blocks_;
};

class ArchiveReader {
public:
    ArchiveReader(std::string_view blocks, int version) : blocks_(blocks), unread_(blocks.size()), version_(version) {}

    /// The format version that the archive was saved in.
    int version() const { return version_; }
    std::string_view bytes() const { return blocks_; }

    template <class Number>
    std::vector<Number> load(const Json& block) {
        const std::string_view bytes = take(block, blockType<Number>, sizeof(Number));
        std::vector<Number> values(bytes.size() / sizeof(Number));
        bytes.copy(reinterpret_cast<char*>(values.data()), bytes.size());
        return values;
    }

private:
    std::string_view take(const Json& block, const char* type, std::size_t width);

    std::string_view blocks_;
    std::size_t unread_; ///< A header that names one block many times must not fill the memory.
    int version_;
};

/// Checks the container and calls `read`. Whatever goes wrong becomes an Error that names `source`.
/// It gives the header as it was saved: use `readCurrent` to have an older format migrated.
void readArchive(std::string_view bytes, Content content, const std::string& source,
                 FunctionRef<void(Json& header, ArchiveReader& blocks)> read);

/// A file's bytes for `readArchive`. Of a file that is no archive, only the first few.
std::string archiveBytes(const std::filesystem::path& path);
bool fileHolds(const std::filesystem::path& path, Content content);
void writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace tabscope::io
