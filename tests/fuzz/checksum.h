#pragma once

#include <zlib.h>

#include <cstdint>
#include <cstring>
#include <string>

namespace tabscope::test {

/// An archive with its checksum put right, which would otherwise stop every mutation.
inline std::string withChecksum(const std::uint8_t* data, std::size_t size) {
    std::string bytes(data, data + size);
    if (std::uint32_t checksum = 0; size > sizeof checksum) {
        checksum = static_cast<std::uint32_t>(crc32_z(0, data, size - sizeof checksum));
        std::memcpy(bytes.data() + size - sizeof checksum, &checksum, sizeof checksum);
    }
    return bytes;
}

} // namespace tabscope::test
