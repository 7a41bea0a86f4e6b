#pragma once

#include <filesystem>

namespace tabscope {

/// Locks a file against other windows and commands. The system releases the lock when the process ends, even by a
/// crash.
class FileLock {
public:
    /// Throws an Error if the file cannot be opened or is already locked.
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Tests the lock without taking it.
    static bool isHeld(const std::filesystem::path& path);

private:
    int descriptor_ = -1;
};

} // namespace tabscope
