#include "engine/table/fingerprint.h"

#include "engine/core/parallel.h"
#include "engine/table/table.h"

namespace tabscope {
namespace {

/// 64-bit FNV-1a.
class Hash {
public:
    Hash() = default;
    explicit Hash(std::uint64_t state) : state_(state) {}

    std::uint64_t state() const { return state_; }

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
    TableFingerprint whole;
    whole.add(table);
    return whole.digits();
}

void TableFingerprint::add(const Table& batch) {
    if (columns_.empty()) {
        for (const Column& column : batch.columns()) {
            Hash hash;
            hash.add(column.name());
            columns_.push_back(hash.state());
        }
    }
    parallelFor(batch.columnCount(), [&](int index) {
        Hash hash(columns_[index]);
        for (int row = 0; row < batch.rows(); ++row) {
            hash.add(batch.column(index).text(row));
        }
        columns_[index] = hash.state();
    });
}

std::string TableFingerprint::digits() const {
    Hash hash;
    for (const std::uint64_t column : columns_) {
        hash.add(Hash(column).digits());
    }
    return hash.digits();
}

} // namespace tabscope
