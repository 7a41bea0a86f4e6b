#pragma once

#include <filesystem>
#include <string_view>

namespace tabscope {

/// Writes beside `path` and replaces it only on `commit`, so that a failure leaves the old file as it was.
/// The new file keeps the old one's permissions, and its owner and group where the system allows.
/// The standard output, other open files (/dev/fd/3), pipes and devices are written directly.
/// Every failure throws an Error.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::filesystem::path destination_; ///< `path_` with its links followed.
    std::filesystem::path temporary_;   ///< Empty when writing directly.
    int descriptor_ = -1;
};

/// Whether the path is "-", /dev/stdout or another name for it.
bool isStandardOutput(const std::filesystem::path& path);

/// Throws an Error if both paths lead to one file.
void refuseToOverwrite(const std::filesystem::path& output, const std::filesystem::path& input);

} // namespace tabscope
