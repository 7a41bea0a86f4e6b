#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

/// 32-bit numbers that take 16 bits each until one needs more.
class PackedNumbers {
public:
    void reserve(std::size_t count) { low_.reserve(count); }
    void shrink();

    void push(std::uint32_t number) {
        if (number > 0xFFFFU || !high_.empty()) [[unlikely]] {
            high_.resize(low_.size());
            high_.push_back(static_cast<std::uint16_t>(number >> 16U));
        }
        low_.push_back(static_cast<std::uint16_t>(number));
    }

    std::uint32_t operator[](std::size_t index) const {
        return high_.empty() ? low_[index] : low_[index] | (static_cast<std::uint32_t>(high_[index]) << 16U);
    }

private:
    std::vector<std::uint16_t> low_;
    std::vector<std::uint16_t> high_;
};

/// The text of one column, packed end to end in small chunks, so that growing never copies or doubles it.
class Cells {
public:
    void push(std::string_view text) {
        if (size_ % chunkRows == 0) [[unlikely]] {
            startChunk();
        }
        Chunk& chunk = chunks_.back();
        if (text.size() == 1) { // Flags are common, and this needs no call.
            chunk.bytes += text[0];
        } else {
            chunk.bytes += text;
        }
        chunk.ends.push(static_cast<std::uint32_t>(chunk.bytes.size()));
        ++size_;
    }
    /// Gives back the room that was kept for more cells.
    void shrink();

    int size() const { return static_cast<int>(size_); }
    std::string_view operator[](int row) const {
        const Chunk& chunk = chunks_[static_cast<unsigned>(row) / chunkRows];
        const unsigned index = static_cast<unsigned>(row) % chunkRows;
        const std::uint32_t begin = index == 0 ? 0 : chunk.ends[index - 1];
        return {chunk.bytes.data() + begin, chunk.ends[index] - begin};
    }

private:
    static constexpr unsigned chunkRows = 1024;

    struct Chunk {
        std::string bytes;
        PackedNumbers ends;
    };

    void startChunk();

    std::vector<Chunk> chunks_;
    unsigned size_ = 0;
};

} // namespace tabscope
