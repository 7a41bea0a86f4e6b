#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

/// 32-bit numbers that take 16 bits each until one needs more.
class PackedNumbers {
public:
    void reserve(std::size_t count) { low_.reserve(count); }
    void shrink();

    [[gnu::always_inline]] void push(std::uint32_t number) {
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
    /// Loading calls this and `[]` for every cell, and the compiler would not inline them by itself.
    [[gnu::always_inline]] void push(std::string_view text) {
        const unsigned index = size_++ % chunkRows;
        if (index == 0) [[unlikely]] {
            startChunk(text.size());
        }
        Chunk& chunk = chunks_.back();
        const std::size_t begin = used_;
        const std::size_t end = used_ += text.size();
        if (end > chunk.bytes.size()) [[unlikely]] {
            chunk.bytes.resize(end + end / 2);
        }
        if (text.size() != chunk.width) {
            if (chunk.width != uneven) [[unlikely]] {
                listEnds(index);
            }
            chunk.ends.push(static_cast<std::uint32_t>(end));
        }
        copy(text, chunk.bytes.data() + begin);
    }
    /// Gives back the room that was kept for more cells.
    void shrink();

    int size() const { return static_cast<int>(size_); }
    [[gnu::always_inline]] std::string_view operator[](int row) const {
        const Chunk& chunk = chunks_[static_cast<unsigned>(row) / chunkRows];
        const unsigned index = static_cast<unsigned>(row) % chunkRows;
        if (chunk.width != uneven) {
            return {chunk.bytes.data() + index * chunk.width, chunk.width};
        }
        const std::uint32_t begin = index == 0 ? 0 : chunk.ends[index - 1];
        return {chunk.bytes.data() + begin, chunk.ends[index] - begin};
    }

private:
    static constexpr unsigned chunkRows = 1024;
    static constexpr std::size_t uneven = std::string_view::npos;

    struct Chunk {
        std::size_t width = uneven; ///< Flags, codes and dates are all as long, and need no `ends`.
        std::string bytes;
        PackedNumbers ends;
    };

    template <std::size_t Width>
    [[gnu::always_inline]] static void copyBothEnds(std::string_view text, char* to) {
        std::memcpy(to, text.data(), Width);
        std::memcpy(to + text.size() - Width, text.data() + text.size() - Width, Width);
    }
    /// Most cells are so short that a call would cost more than the copy.
    [[gnu::always_inline]] static void copy(std::string_view text, char* to) {
        if (text.size() > 16) {
            text.copy(to, text.size());
        } else if (text.size() >= 8) {
            copyBothEnds<8>(text, to);
        } else if (text.size() >= 4) {
            copyBothEnds<4>(text, to);
        } else if (!text.empty()) {
            copyBothEnds<1>(text, to);
            to[text.size() / 2] = text[text.size() / 2];
        }
    }
    void startChunk(std::size_t width);
    /// Makes the last chunk, which has `count` cells, an uneven one.
    void listEnds(unsigned count);

    std::vector<Chunk> chunks_;
    std::size_t used_ = 0; ///< Of the last chunk's bytes.
    unsigned size_ = 0;
};

} // namespace tabscope
