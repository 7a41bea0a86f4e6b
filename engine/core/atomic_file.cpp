#include "engine/core/atomic_file.h"

#include "engine/core/message.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <utility>

namespace tabscope {
namespace {

std::filesystem::path temporaryBeside(const std::filesystem::path& path) {
    static std::atomic<int> counter = 0;
    return path.parent_path() / (".tabscope-" + std::to_string(::getpid()) + "-" + std::to_string(++counter) + ".part");
}

} // namespace

AtomicFile::AtomicFile(std::filesystem::path path) : path_(std::move(path)) {
    struct stat old = {};
    const bool exists = path_ != "-" && ::stat(path_.c_str(), &old) == 0;
    if (path_ == "-") {
        std::fflush(stdout);
        descriptor_ = ::dup(STDOUT_FILENO);
    } else if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!exists || ::access(path_.c_str(), W_OK) == 0) {
        std::error_code error;
        destination_ = exists ? std::filesystem::canonical(path_, error) : path_;
        do {
            temporary_ = temporaryBeside(destination_);
            descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        } while (descriptor_ < 0 && errno == EEXIST);
        if (exists && descriptor_ >= 0) {
            ::fchmod(descriptor_, old.st_mode & 0777U);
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
    const bool replacing = !temporary_.empty();
    // A full disk may show only when the data is flushed.
    if ((replacing && ::fsync(descriptor_) != 0) || ::close(std::exchange(descriptor_, -1)) != 0 ||
        (replacing && std::rename(temporary_.c_str(), destination_.c_str()) != 0)) {
        fail();
    }
    temporary_.clear();
}

void AtomicFile::fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw Error(Message::tr("Cannot write “%1”: %2.").with(path_.string(), cause));
}

void refuseToOverwrite(const std::filesystem::path& output, const std::filesystem::path& input) {
    std::error_code ignored;
    if (std::filesystem::equivalent(output, input, ignored)) {
        throw Error(Message::tr("“%1” is the file that is being read. Choose another name for the output.")
                        .with(output.string()));
    }
}

} // namespace tabscope
