#pragma once

#include <filesystem>
#include <string_view>

namespace tabscope {

/// Writes beside `path` and replaces it only on `commit`, so that a failure leaves the old file as it was.
/// "-" is the standard output; it, pipes and devices are written directly. Every failure throws an Error.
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

/// Throws an Error if both paths lead to one file.
void refuseToOverwrite(const std::filesystem::path& output, const std::filesystem::path& input);

} // namespace tabscope
