#pragma once

#include "engine/formats/read_table.h"

#include <span>

namespace tabscope {

/// A stream of bytes. Failures throw an Error.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Fills `room` unless the stream ends first, and says how many bytes came.
    virtual std::size_t read(std::span<char> room) = 0;
    /// How much of the underlying file has been read, from 0 to 1.
    virtual double progress() const = 0;

    /// Reads up to `count` bytes onto the end of `bytes`, and says whether all of them came.
    bool append(std::string& bytes, std::size_t count);
};

/// `source`, or for a pipe, which can be read only once, a copy of its bytes.
TableSource rereadable(const TableSource& source);
/// A copy of all that comes on the standard input.
TableSource standardInput();

std::unique_ptr<ByteSource> openBytes(const TableSource& source);
std::int64_t sizeOf(const TableSource& source);
std::string allBytes(const TableSource& source);

/// Throws if a compressed file has grown beyond the limits.
void checkUnpackedSize(const std::string& name, std::int64_t packed, std::int64_t unpacked);

} // namespace tabscope
