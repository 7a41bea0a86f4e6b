#include "engine/formats/text/gzip_bytes.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace tabscope {
namespace {

/// zlib reads only from a file descriptor, so bytes in memory get an anonymous file. Returns -1 on failure.
int descriptorOf(const TableSource& source) {
    if (!source.bytes) {
        return open(source.readablePath().c_str(), O_RDONLY | O_CLOEXEC);
    }
    const int descriptor = memfd_create("table", MFD_CLOEXEC);
    if (descriptor >= 0 && write(descriptor, source.bytes->data(), source.bytes->size()) != std::ssize(*source.bytes)) {
        close(descriptor);
        throw std::bad_alloc();
    }
    return descriptor;
}

class GzipBytes : public ByteSource {
public:
    explicit GzipBytes(const TableSource& source) : name_(source.name()), file_(nullptr, gzclose) {
        const int descriptor = descriptorOf(source);
        if (descriptor < 0) {
            const Message cause = Message::cause(std::generic_category().message(errno));
            throw Error(Message::tr("Cannot read “%1”: %2.").with(source.path.string(), cause));
        }
        packedSize_ = lseek(descriptor, 0, SEEK_END);
        lseek(descriptor, 0, SEEK_SET);
        file_.reset(gzdopen(descriptor, "rb"));
        if (!file_) {
            close(descriptor);
            throw std::bad_alloc();
        }
    }

    std::size_t read(std::span<char> room) override {
        const int count = gzread(file_.get(), room.data(), static_cast<unsigned>(room.size()));
        int status = Z_OK;
        gzerror(file_.get(), &status); // gzread alone reports a truncated file as a success.
        if (status == Z_MEM_ERROR) {
            throw std::bad_alloc();
        }
        if (count < 0 || status != Z_OK) {
            throw Error(Message::tr("The compressed file “%1” is cut short or damaged. Download or copy it again.")
                            .with(name_));
        }
        checkUnpackedSize(name_, gzoffset(file_.get()), gztell(file_.get()));
        return static_cast<std::size_t>(count);
    }

    double progress() const override {
        return static_cast<double>(gzoffset(file_.get())) / std::max(1.0, static_cast<double>(packedSize_));
    }

private:
    std::string name_;
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
    std::int64_t packedSize_ = 0;
};

} // namespace

std::unique_ptr<ByteSource> openGzip(const TableSource& source) {
    return std::make_unique<GzipBytes>(source);
}

} // namespace tabscope
