#pragma once

#include "engine/formats/records/byte_source.h"

struct zip;

namespace tabscope {

/// The zip file that holds a workbook's parts.
class Archive {
public:
    explicit Archive(const TableSource& source);

    const std::string& name() const { return name_; }
    std::int64_t size() const { return size_; }
    bool has(const std::string& part) const;
    /// The archive must outlive the stream.
    std::unique_ptr<ByteSource> open(const std::string& part) const;

private:
    struct Close {
        void operator()(zip* archive) const;
    };

    std::string name_;
    TableSource source_; ///< Keeps its bytes or its temporary file alive.
    std::int64_t size_;
    std::unique_ptr<zip, Close> archive_;
};

bool isZipArchive(const TableSource& source);

Error damagedWorkbook(const std::string& name);
Error lockedWorkbook(const std::string& name);
Error notAWorkbook(const std::string& name);

} // namespace tabscope
