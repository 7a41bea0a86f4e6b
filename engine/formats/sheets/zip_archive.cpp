#include "engine/formats/sheets/zip_archive.h"

#include "engine/formats/signatures.h"

#include <zip.h>

#include <algorithm>

namespace tabscope {
namespace {

class PartBytes : public ByteSource {
public:
    PartBytes(std::string name, zip_file_t* file, std::int64_t packed, std::int64_t size)
        : name_(std::move(name)), file_(file, zip_fclose), packed_(packed), size_(size) {}

    std::size_t read(std::span<char> room) override {
        const zip_int64_t count = zip_fread(file_.get(), room.data(), room.size());
        if (count < 0) {
            throw damagedWorkbook(name_);
        }
        position_ += count;
        // The stated size refuses a file at once; the real one, a file that lies about it.
        checkUnpackedSize(name_, packed_, std::max(size_, position_));
        return static_cast<std::size_t>(count);
    }

    double progress() const override {
        return static_cast<double>(position_) / static_cast<double>(std::max({size_, position_, std::int64_t{1}}));
    }

private:
    std::string name_;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_;
    std::int64_t packed_;
    std::int64_t size_;
    std::int64_t position_ = 0;
};

/// The part's index, or -1. Some Windows programs write the names with backslashes.
zip_int64_t indexOfPart(zip* archive, std::string part) {
    if (const zip_int64_t index = zip_name_locate(archive, part.c_str(), ZIP_FL_NOCASE); index >= 0) {
        return index;
    }
    std::ranges::replace(part, '/', '\\');
    return zip_name_locate(archive, part.c_str(), ZIP_FL_NOCASE);
}

} // namespace

void Archive::Close::operator()(zip* archive) const {
    zip_discard(archive);
}

Archive::Archive(const TableSource& source) : name_(source.name()), source_(source), size_(sizeOf(source)) {
    zip_source_t* data = source.bytes ? zip_source_buffer_create(source.bytes->data(), size_, 0, nullptr)
                                      : zip_source_file_create(source.readablePath().c_str(), 0, -1, nullptr);
    archive_.reset(data != nullptr ? zip_open_from_source(data, ZIP_RDONLY, nullptr) : nullptr);
    if (!archive_) {
        zip_source_free(data);
        throw damagedWorkbook(name_);
    }
}

bool Archive::has(const std::string& part) const {
    return indexOfPart(archive_.get(), part) >= 0;
}

std::unique_ptr<ByteSource> Archive::open(const std::string& part) const {
    zip_stat_t facts;
    const zip_int64_t index = indexOfPart(archive_.get(), part);
    zip_file_t* file = index >= 0 && zip_stat_index(archive_.get(), index, 0, &facts) == 0
                           ? zip_fopen_index(archive_.get(), facts.index, 0)
                           : nullptr;
    if (file == nullptr) {
        throw damagedWorkbook(name_);
    }
    return std::make_unique<PartBytes>(name_, file, size_, static_cast<std::int64_t>(facts.size));
}

bool isZipArchive(const TableSource& source) {
    return startsWith(source, "PK\x03\x04");
}

Error damagedWorkbook(const std::string& name) {
    return Error(Message::tr("The workbook “%1” is cut short or damaged. Save or copy it again.").with(name));
}

Error lockedWorkbook(const std::string& name) {
    return Error(Message::tr("The workbook “%1” has a password. Save a copy without one.").with(name));
}

Error notAWorkbook(const std::string& name) {
    return Error(
        Message::tr("“%1” is a zip archive, but not an xlsx or ods workbook. Unpack it, or save it as xlsx or CSV.")
            .with(name));
}

} // namespace tabscope
