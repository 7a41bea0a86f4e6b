#include "engine/table/cells.h"

#include <utility>

namespace tabscope {

void PackedNumbers::shrink() {
    low_.shrink_to_fit();
    high_.shrink_to_fit();
}

void Cells::shrink() {
    if (!chunks_.empty()) {
        chunks_.back().bytes.resize(used_);
        chunks_.back().bytes.shrink_to_fit();
        chunks_.back().ends.shrink();
    }
}

void Cells::startChunk(std::size_t width) {
    Chunk next{width};
    if (!chunks_.empty()) {
        // Chunks of one column are much alike, so the last one says how much room the next needs.
        std::string& last = chunks_.back().bytes;
        last.resize(std::exchange(used_, 0));
        if (last.capacity() > last.size() + last.size() / 4) {
            last.shrink_to_fit();
        }
        next.bytes.resize(last.size() + last.size() / 16);
    }
    chunks_.push_back(std::move(next));
}

void Cells::listEnds(unsigned count) {
    Chunk& chunk = chunks_.back();
    const std::size_t width = std::exchange(chunk.width, uneven);
    // A wide table may have few rows, so the first chunk grows as it fills.
    chunk.ends.reserve(chunks_.size() > 1 ? chunkRows : count);
    for (unsigned cell = 1; cell <= count; ++cell) {
        chunk.ends.push(static_cast<std::uint32_t>(cell * width));
    }
}

} // namespace tabscope
