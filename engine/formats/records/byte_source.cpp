#include "engine/formats/records/byte_source.h"

#include "engine/formats/records/spool.h"
#include "engine/table/limits.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace tabscope {
namespace {

constexpr std::size_t chunkBytes = std::size_t{1} << 16U;

class FileBytes : public ByteSource {
public:
    explicit FileBytes(const std::filesystem::path& path) : FileBytes(path, std::fopen(path.c_str(), "rbe")) {}

    FileBytes(const std::filesystem::path& path, std::FILE* file) : path_(path), file_(file) {
        if (!file_) {
            fail();
        }
        std::error_code ignored;
        size_ = static_cast<double>(std::filesystem::file_size(path, ignored));
    }

    std::size_t read(std::span<char> room) override {
        const std::size_t count = std::fread(room.data(), 1, room.size(), file_.get());
        if (std::ferror(file_.get()) != 0) {
            fail();
        }
        position_ += static_cast<double>(count);
        return count;
    }

    double progress() const override { return std::min(1.0, position_ / std::max(size_, 1.0)); }

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    [[noreturn]] void fail() const {
        const Message cause = Message::cause(std::generic_category().message(errno));
        throw Error(Message::tr("Cannot read “%1”: %2.").with(path_.string(), cause));
    }

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, Close> file_;
    double size_ = 0;
    double position_ = 0;
};

class MemoryBytes : public ByteSource {
public:
    explicit MemoryBytes(std::shared_ptr<const std::string> bytes) : bytes_(std::move(bytes)) {}

    std::size_t read(std::span<char> room) override {
        const std::size_t count = bytes_->copy(room.data(), room.size(), position_);
        position_ += count;
        return count;
    }

    double progress() const override {
        return static_cast<double>(position_) / std::max(1.0, static_cast<double>(bytes_->size()));
    }

private:
    std::shared_ptr<const std::string> bytes_;
    std::size_t position_ = 0;
};

TableSource spooled(const std::string& name, ByteSource& bytes) {
    Spool spool(name);
    std::string chunk;
    for (bool more = true; more; chunk.clear()) {
        more = bytes.append(chunk, chunkBytes);
        spool.write(chunk);
    }
    return spool.finish();
}

} // namespace

bool ByteSource::append(std::string& bytes, std::size_t count) {
    const std::size_t before = bytes.size();
    bytes.resize(before + count);
    bytes.resize(before + read({bytes.data() + before, count}));
    return bytes.size() == before + count;
}

TableSource rereadable(const TableSource& source) {
    if (std::error_code ignored; !source.isFile() || !std::filesystem::is_fifo(source.path, ignored)) {
        return source;
    }
    FileBytes pipe(source.path);
    TableSource kept = source;
    const TableSource copy = spooled(source.path.filename().string(), pipe);
    kept.path = copy.path;
    kept.bytes = copy.bytes;
    kept.copy = copy.copy;
    return kept;
}

TableSource standardInput() {
    const std::string name = "standard input";
    // The descriptor, and not /dev/stdin, which cannot open a socket.
    const int descriptor = dup(STDIN_FILENO);
    FileBytes input(name, descriptor >= 0 ? fdopen(descriptor, "rb") : nullptr);
    return spooled(name, input);
}

std::unique_ptr<ByteSource> openBytes(const TableSource& source) {
    if (source.bytes) {
        return std::make_unique<MemoryBytes>(source.bytes);
    }
    return std::make_unique<FileBytes>(source.readablePath());
}

std::int64_t sizeOf(const TableSource& source) {
    if (source.bytes) {
        return std::ssize(*source.bytes);
    }
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(source.readablePath(), failure);
    return failure ? 0 : static_cast<std::int64_t>(size);
}

std::string allBytes(const TableSource& source) {
    std::string bytes;
    openBytes(source)->append(bytes, sizeOf(source));
    return bytes;
}

void checkUnpackedSize(const std::string& name, std::int64_t packed, std::int64_t unpacked) {
    if (unpacked > limits::unpackedBytes ||
        (unpacked > limits::freelyUnpackedBytes && unpacked / limits::unpackingRatio > packed)) {
        throw Error(Message::tr("“%1” unpacks to more than %2 GB, or to more than %3 times its size. If it really is "
                                "a table, open it as plain CSV.")
                        .with(name, limits::unpackedBytes >> 30U, limits::unpackingRatio));
    }
}

} // namespace tabscope
