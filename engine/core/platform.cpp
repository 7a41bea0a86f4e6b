#include "engine/core/platform.h"

#include <cerrno>
#include <fstream>
#include <string>
#include <string_view>

#include <fcntl.h>

namespace tabscope {
namespace {

/// The number after `label` in one of the kernel's status files, or its first word if there is no label.
std::optional<double> numberIn(const char* path, std::string_view label = {}) {
    std::ifstream file(path);
    for (std::string word; !label.empty() && file >> word && word != label;) {
    }
    double number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

// These are locks of an open file description: unlike SQLite's own, they survive the closing of another descriptor of
// the same file. They cover the first byte, far from the bytes that SQLite locks.
struct flock firstByte(short type) {
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1};
}

} // namespace

std::optional<double> availableMemory() {
    const std::optional<double> kibibytes = numberIn("/proc/meminfo", "MemAvailable:");
    if (!kibibytes) {
        return std::nullopt;
    }
    double bytes = *kibibytes * 1024;
    if (const auto containerLimit = numberIn("/sys/fs/cgroup/memory.max")) {
        bytes = std::min(bytes, *containerLimit - numberIn("/sys/fs/cgroup/memory.stat", "anon").value_or(0));
    }
    return std::min(bytes, availableAddressSpace().value_or(bytes));
}

std::optional<double> availableAddressSpace() {
    const std::optional<double> limit = numberIn("/proc/self/limits", "space");
    return limit ? std::optional(*limit - 1024 * numberIn("/proc/self/status", "VmSize:").value_or(0)) : std::nullopt;
}

std::filesystem::path runningProgram() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

bool tryToLock(int descriptor, bool exclusive) {
    struct flock lock = firstByte(exclusive ? F_WRLCK : F_RDLCK);
    // A file system without locks must not keep the user out.
    return fcntl(descriptor, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool isLockedByAnother(int descriptor) {
    struct flock lock = firstByte(F_WRLCK);
    return fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

std::string pathOfDescriptor(int descriptor) {
    return "/proc/self/fd/" + std::to_string(descriptor);
}

} // namespace tabscope
