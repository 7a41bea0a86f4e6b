#pragma once

#include "engine/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace tabscope {

struct Range {
    int first = 0;
    int count = 0;

    int end() const { return first + count; }
};

constexpr int divideRoundingUp(int total, int size) {
    return (total + size - 1) / size;
}

/// One of `pieces` nearly equal parts of 0 … total - 1.
constexpr Range evenPiece(int total, int pieces, int piece) {
    const auto boundary = [&](int index) { return static_cast<int>(std::int64_t{total} * index / pieces); };
    return {boundary(piece), boundary(piece + 1) - boundary(piece)};
}

/// Cuts 0 … total - 1 into runs of `size`, and calls `work(range)` for each in parallel.
template <class Work>
void parallelRuns(int total, int size, const Work& work) {
    parallelFor(divideRoundingUp(total, size),
                [&](int run) { work(Range{run * size, std::min(size, total - run * size)}); });
}

/// A queue of the work items 0 … count - 1. A thread that drains it can reuse its scratch memory for every item.
class PieceQueue {
public:
    explicit PieceQueue(int count) : count_(count) {}

    /// How many threads are worth starting.
    int workers() const { return std::min(count_, threadCount()); }
    bool empty() const { return next_ >= count_; }

    template <class Work>
    void drain(const Work& work) {
        for (int piece = next_++; piece < count_; piece = next_++) {
            work(piece);
        }
    }

private:
    int count_;
    std::atomic<int> next_ = 0;
};

} // namespace tabscope
