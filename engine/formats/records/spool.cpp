#include "engine/formats/records/spool.h"

#include "engine/core/message.h"
#include "engine/table/limits.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace tabscope {

std::filesystem::path temporaryFolder() {
    const char* chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

void Spool::write(std::string_view bytes) {
    constexpr std::size_t mostInMemory = std::size_t{4} << 20U;
    if (size_ += std::ssize(bytes); size_ > limits::unpackedBytes) {
        throw Error(Message::tr("“%1” has more than the limit of %2 GB for a pipe, a database or a statistics file. "
                                "Read a part of its rows, or save it as a CSV file.")
                        .with(name_, limits::unpackedBytes >> 30U));
    }
    if (buffer_.size() + bytes.size() > mostInMemory) {
        flush();
    }
    buffer_ += bytes;
}

TableSource Spool::finish() {
    if (!file_) {
        return TableSource::memory(name_, std::move(buffer_));
    }
    return finishAsFile();
}

TableSource Spool::finishAsFile() {
    flush();
    return {.path = name_, .copy = file_};
}

void Spool::flush() {
    if (!file_) {
        std::string path = (temporaryFolder() / "tabscope-XXXXXX").string();
        const int descriptor = mkostemp(path.data(), O_CLOEXEC);
        require(descriptor >= 0 && unlink(path.c_str()) == 0);
        std::FILE* file = fdopen(descriptor, "wb");
        require(file != nullptr);
        file_.reset(file, [](std::FILE* open) { std::fclose(open); });
    }
    require(std::fwrite(buffer_.data(), 1, buffer_.size(), file_.get()) == buffer_.size() &&
            std::fflush(file_.get()) == 0);
    buffer_.clear();
}

void Spool::require(bool succeeded) const {
    if (!succeeded) {
        const Message cause = Message::cause(std::generic_category().message(errno));
        throw Error(Message::tr("Cannot keep a working copy of “%1” in the temporary folder “%2”: %3. Make room there, "
                                "or set TMPDIR to another folder.")
                        .with(name_, temporaryFolder().string(), cause));
    }
}

} // namespace tabscope
