#pragma once

#include <filesystem>

namespace tabscope {

/// Claims a file against other windows, in this process or another. The claim ends with the process, however it ends.
class FileLock {
public:
    /// Throws an Error if the file cannot be opened or is claimed already.
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Looks without claiming.
    static bool isHeld(const std::filesystem::path& path);

private:
    int descriptor_ = -1;
};

} // namespace tabscope
