#include "engine/formats/records/byte_source.h"

#include "engine/table/limits.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace tabscope {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t chunkBytes = std::size_t{1} << 16U;

class FileBytes : public ByteSource {
public:
    explicit FileBytes(const std::filesystem::path& path) : path_(path), file_(std::fopen(path.c_str(), "rb")) {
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
        const std::string cause = std::generic_category().message(errno);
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

class GzipBytes : public ByteSource {
public:
    GzipBytes(std::string name, std::unique_ptr<ByteSource> packed)
        : name_(std::move(name)), packed_(std::move(packed)), input_(chunkBytes) {
        constexpr int gzipWindow = MAX_WBITS + 16;
        if (inflateInit2(&stream_, gzipWindow) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    GzipBytes(const GzipBytes&) = delete;
    GzipBytes& operator=(const GzipBytes&) = delete;
    ~GzipBytes() override { inflateEnd(&stream_); }

    std::size_t read(std::span<char> room) override {
        stream_.next_out = reinterpret_cast<Bytef*>(room.data());
        stream_.avail_out = static_cast<uInt>(room.size());
        while (stream_.avail_out > 0 && (fillInput() || !betweenMembers_)) {
            inflateSome();
        }
        const std::size_t count = room.size() - stream_.avail_out;
        unpackedBytes_ += static_cast<std::int64_t>(count);
        checkUnpackedSize(name_, packedBytes_, unpackedBytes_);
        return count;
    }

    double progress() const override { return packed_->progress(); }

private:
    bool fillInput() {
        if (stream_.avail_in == 0) {
            stream_.avail_in = static_cast<uInt>(packed_->read(input_));
            stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
            packedBytes_ += stream_.avail_in;
        }
        return stream_.avail_in > 0;
    }

    /// A file may be several gzip members in a row, with zeros after the last.
    void inflateSome() {
        if (betweenMembers_ && *stream_.next_in == 0) {
            ++stream_.next_in;
            --stream_.avail_in;
            return;
        }
        const int status = inflate(&stream_, Z_NO_FLUSH);
        betweenMembers_ = status == Z_STREAM_END;
        if (betweenMembers_) {
            inflateReset(&stream_);
        } else if (status != Z_OK) {
            throw Error(Message::tr("The compressed file “%1” is cut short or damaged. Download or copy it again.")
                            .with(name_));
        }
    }

    std::string name_;
    std::unique_ptr<ByteSource> packed_;
    std::vector<char> input_;
    z_stream stream_{};
    bool betweenMembers_ = false;
    std::int64_t packedBytes_ = 0;
    std::int64_t unpackedBytes_ = 0;
};

std::unique_ptr<ByteSource> openRaw(const TableSource& source) {
    if (source.bytes) {
        return std::make_unique<MemoryBytes>(source.bytes);
    }
    return std::make_unique<FileBytes>(source.path);
}

void refuseOtherFormats(const std::string& name, std::string_view start) {
    static constexpr auto formats =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"PAR1\x15", "Parquet"},
                                                                      {"ARROW1", "Arrow"},
                                                                      {"%PDF-", "PDF"},
                                                                      {"SQLite format 3", "SQLite"},
                                                                      {"BZh91AY", "bzip2"},
                                                                      {"\xFD"
                                                                       "7zXZ",
                                                                       "xz"},
                                                                      {"\x28\xB5\x2F\xFD", "Zstandard"},
                                                                      {"7z\xBC\xAF", "7-Zip"}});
    if (start.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error(Message::tr("“%1” is an old Excel workbook (xls), or one with a password. Save it as xlsx "
                                "without a password, or as CSV.")
                        .with(name));
    }
    for (const auto& [signature, format] : formats) {
        if (start.starts_with(signature)) {
            throw Error(Message::tr("“%1” is in the %2 format, which cannot be read. Save it as CSV or xlsx.")
                            .with(name, format));
        }
    }
}

} // namespace

bool ByteSource::append(std::string& bytes, std::size_t count) {
    const std::size_t before = bytes.size();
    bytes.resize(before + count);
    bytes.resize(before + read({bytes.data() + before, count}));
    return bytes.size() == before + count;
}

TableSource rereadable(const TableSource& source) {
    std::error_code ignored;
    if (source.bytes || !std::filesystem::is_fifo(source.path, ignored)) {
        return source;
    }
    FileBytes pipe(source.path);
    std::string bytes;
    while (pipe.append(bytes, chunkBytes)) {
    }
    return TableSource::memory(source.name(), std::move(bytes));
}

OpenedBytes openBytes(const TableSource& source) {
    std::string start;
    openRaw(source)->append(start, 16);
    refuseOtherFormats(source.name(), start);
    if (start.starts_with("\x1F\x8B")) {
        return {FileKind::GzipText, std::make_unique<GzipBytes>(source.name(), openRaw(source))};
    }
    return {start.starts_with("PK\x03\x04"sv) ? FileKind::Workbook : FileKind::Text, openRaw(source)};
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
