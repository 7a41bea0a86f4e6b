#include "engine/project/file_lock.h"

#include "engine/core/message.h"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <unistd.h>

namespace tabscope {
namespace {

// These are locks of an open file description: unlike SQLite's own, they survive the closing of another descriptor of
// the same file. They cover the first byte, far from the bytes that SQLite locks.
struct flock firstByte(short type) {
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = 0, .l_len = 1};
}

} // namespace

FileLock::FileLock(const std::filesystem::path& path) : descriptor_(open(path.c_str(), O_RDWR | O_CLOEXEC)) {
    struct flock lock = firstByte(F_WRLCK);
    if (descriptor_ < 0 && (errno == EACCES || errno == EROFS)) {
        descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
        lock = firstByte(F_RDLCK);
    }
    if (descriptor_ < 0) {
        throw Error(Message::tr("\"%1\" cannot be read: %2.").with(path.string(), std::strerror(errno)));
    }
    if (fcntl(descriptor_, F_OFD_SETLK, &lock) != 0 && (errno == EAGAIN || errno == EACCES)) {
        close(descriptor_);
        throw Error(Message::tr("The project \"%1\" is open in another window or command. Close it there first.")
                        .with(path.string()));
    }
}

FileLock::~FileLock() {
    close(descriptor_);
}

bool FileLock::isHeld(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return false;
    }
    struct flock lock = firstByte(F_WRLCK);
    const bool held = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return held;
}

} // namespace tabscope
