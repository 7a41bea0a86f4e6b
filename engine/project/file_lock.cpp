#include "engine/project/file_lock.h"

#include "engine/core/message.h"
#include "engine/core/platform.h"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <unistd.h>

namespace tabscope {

FileLock::FileLock(const std::filesystem::path& path) : descriptor_(open(path.c_str(), O_RDWR | O_CLOEXEC)) {
    const bool writable = descriptor_ >= 0;
    if (!writable && (errno == EACCES || errno == EROFS)) {
        descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    }
    if (descriptor_ < 0) {
        throw Error(Message::tr("“%1” cannot be read: %2.").with(path.string(), Message::cause(std::strerror(errno))));
    }
    if (!tryToLock(descriptor_, writable)) {
        close(descriptor_);
        throw Error(Message::tr("The project “%1” is open in another window or command. Close it there first.")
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
    const bool held = isLockedByAnother(descriptor);
    close(descriptor);
    return held;
}

} // namespace tabscope
