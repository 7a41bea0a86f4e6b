#pragma once

#include "engine/formats/table_source.h"

#include <cstdint>
#include <string_view>

namespace tabscope {

/// TMPDIR, or else /tmp.
std::filesystem::path temporaryFolder();

/// Keeps bytes that can be had only once, so that they can be read many times. A few stay in memory. More go to a
/// temporary file without a name, of which nothing is left however the process ends.
class Spool {
public:
    explicit Spool(std::string name) : name_(std::move(name)) {}

    /// Throws an Error if the temporary folder is full, or past `limits::unpackedBytes`.
    void write(std::string_view bytes);
    std::int64_t size() const { return size_; }
    /// All that was written. Call it once, last.
    TableSource finish();
    /// The same, for a library that reads only files.
    TableSource finishAsFile();

private:
    void flush();
    void require(bool succeeded) const;

    std::string name_;
    std::string buffer_;
    std::int64_t size_ = 0;
    std::shared_ptr<std::FILE> file_;
};

} // namespace tabscope
