#include "engine/table/fingerprint.h"

#include "engine/core/parallel.h"
#include "engine/table/table.h"

#include <cstdint>

namespace tabscope {
namespace {

/// 64-bit FNV-1a.
class Hash {
public:
    void add(std::string_view text) {
        for (const unsigned char byte : text) {
            mix(byte);
        }
        mix(endOfText);
    }

    std::string digits() const {
        std::string text;
        for (int shift = 60; shift >= 0; shift -= 4) {
            text += "0123456789abcdef"[(state_ >> shift) & 15U];
        }
        return text;
    }

private:
    static constexpr unsigned char endOfText = 0xFF; // No byte of UTF-8.

    void mix(unsigned char byte) { state_ = (state_ ^ byte) * 0x100000001B3; }

    std::uint64_t state_ = 0xCBF29CE484222325;
};

} // namespace

std::string fingerprint(std::string_view bytes) {
    Hash hash;
    hash.add(bytes);
    return hash.digits();
}

std::string fingerprint(const Table& table) {
    std::vector<std::string> columns(table.columnCount());
    parallelFor(table.columnCount(), [&](int index) {
        const Column& column = table.column(index);
        Hash hash;
        hash.add(column.name());
        for (int row = 0; row < column.rows(); ++row) {
            hash.add(column.text(row));
        }
        columns[index] = hash.digits();
    });
    Hash hash;
    for (const std::string& column : columns) {
        hash.add(column);
    }
    return hash.digits();
}

} // namespace tabscope
