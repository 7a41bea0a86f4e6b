#include "engine/data/cells.h"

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

void Cells::startChunk() {
    Chunk next;
    if (!chunks_.empty()) {
        // Chunks of one column are much alike, so the last one says how much room the next needs.
        std::string& last = chunks_.back().bytes;
        last.resize(std::exchange(used_, 0));
        if (last.capacity() > last.size() + last.size() / 4) {
            last.shrink_to_fit();
        }
        next.bytes.resize(last.size() + last.size() / 16);
        next.ends.reserve(chunkRows);
    }
    chunks_.push_back(std::move(next));
}

} // namespace tabscope
