#include "engine/core/atomic_file.h"

#include "engine/core/message.h"
#include "engine/core/platform.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <utility>

namespace tabscope {
namespace {

constexpr std::string_view partPrefix = ".tabscope-";
constexpr std::string_view partSuffix = ".part";

std::filesystem::path folderOf(const std::filesystem::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// The open file that a path such as "-", /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamedBy(std::filesystem::path path) {
    constexpr int mostLinks = 16;
    if (path == "-") {
        return STDOUT_FILENO;
    }
    std::error_code error;
    for (int link = 0; link < mostLinks && !error; ++link) {
        const std::string name = path.filename();
        int descriptor = -1;
        if (std::from_chars(name.data(), name.data() + name.size(), descriptor).ec == std::errc() &&
            std::filesystem::equivalent(folderOf(path), "/dev/fd", error)) {
            return descriptor;
        }
        path = folderOf(path) / std::filesystem::read_symlink(path, error);
    }
    return std::nullopt;
}

/// A writer keeps its temporary file locked, so one that is not locked was left by a process that was killed.
void removeAbandonedParts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with(partPrefix) || !name.ends_with(partSuffix)) {
            continue;
        }
        if (const int part = ::open(entry->path().c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC); part >= 0) {
            if (tryToLock(part, false)) {
                ::unlink(entry->path().c_str());
            }
            ::close(part);
        }
    }
}

/// Creates and locks a new file in `folder`, and sets `path` to it. Returns its descriptor, or -1 with errno set.
int createPart(const std::filesystem::path& folder, mode_t mode, std::filesystem::path& path) {
    static std::atomic<int> counter = 0;
    while (true) {
        const std::string number = std::to_string(::getpid()) + "-" + std::to_string(++counter);
        const std::filesystem::path candidate = folder / std::string(partPrefix).append(number).append(partSuffix);
        const int part = ::open(candidate.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (part < 0 && errno != EEXIST) {
            return -1;
        }
        if (part < 0) {
            continue;
        }
        // Until it is locked, another writer may take it for abandoned.
        if (struct stat status = {}; tryToLock(part, true) && ::fstat(part, &status) == 0 && status.st_nlink > 0) {
            path = candidate;
            return part;
        }
        ::close(part);
    }
}

/// Only root may give a file to another owner. Others can still keep its group, if they are in it.
void copyOwnerAndMode(const struct stat& old, int descriptor) {
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0) {
        std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    }
    ::fchmod(descriptor, old.st_mode & 0777U);
}

/// Makes a renaming survive a power cut. Some folders cannot be read or synced, which is no failure.
bool syncFolder(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return true;
    }
    const bool synced = ::fsync(descriptor) == 0 || errno != EIO;
    ::close(descriptor);
    return synced;
}

} // namespace

AtomicFile::AtomicFile(std::filesystem::path path) : path_(std::move(path)) {
    struct stat old = {};
    const bool exists = ::stat(path_.c_str(), &old) == 0;
    if (const std::optional<int> alreadyOpen = descriptorNamedBy(path_)) {
        // Opening it again would lose the shell's ">>", and replacing it would lose what the file holds.
        std::fflush(stdout);
        descriptor_ = ::dup(*alreadyOpen);
    } else if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!exists || ::access(path_.c_str(), W_OK) == 0) {
        std::error_code error;
        destination_ = exists ? std::filesystem::canonical(path_, error) : path_;
        removeAbandonedParts(folderOf(destination_));
        descriptor_ = createPart(folderOf(destination_), exists ? 0600 : 0666, temporary_);
        if (exists && descriptor_ >= 0) {
            copyOwnerAndMode(old, descriptor_);
        }
    }
    if (descriptor_ < 0) {
        fail();
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void AtomicFile::commit() {
    if (!temporary_.empty()) {
        // A full disk may show only when the data is flushed. The file stays open, and so locked, until it is renamed.
        if (::fsync(descriptor_) != 0 || std::rename(temporary_.c_str(), destination_.c_str()) != 0) {
            fail();
        }
        temporary_.clear();
        if (!syncFolder(folderOf(destination_))) {
            fail();
        }
    }
    if (::close(std::exchange(descriptor_, -1)) != 0) {
        fail();
    }
}

void AtomicFile::fail() const {
    const Message cause = Message::cause(std::generic_category().message(errno));
    throw Error(Message::tr("Cannot write “%1”: %2.").with(path_.string(), cause));
}

bool isStandardOutput(const std::filesystem::path& path) {
    return descriptorNamedBy(path) == STDOUT_FILENO;
}

void refuseToOverwrite(const std::filesystem::path& output, const std::filesystem::path& input) {
    std::error_code ignored;
    if (std::filesystem::equivalent(output, input, ignored)) {
        throw Error(Message::tr("“%1” is the file that is being read. Choose another name for the output.")
                        .with(output.string()));
    }
}

} // namespace tabscope
