#include "engine/learners/row_sketch.h"

#include "engine/core/random.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tabscope {
namespace {

std::vector<std::uint64_t> distinctHashes(std::vector<std::uint64_t> hashes) {
    std::ranges::sort(hashes);
    hashes.erase(std::ranges::unique(hashes).begin(), hashes.end());
    return hashes;
}

int signOfHash(std::uint64_t hash) {
    return (hash >> 63U) == 0 ? 1 : -1;
}

} // namespace

std::uint64_t rowHash(std::span<const Cell> row) {
    std::uint64_t hash = 0;
    for (const Cell cell : row) {
        hash = Random(hash ^ std::bit_cast<std::uint64_t>(cell)).next();
    }
    return hash;
}

std::vector<std::uint64_t> rowHashes(const Inputs& inputs) {
    std::vector<std::uint64_t> hashes(inputs.rows());
    for (int row = 0; row < inputs.rows(); ++row) {
        hashes[row] = rowHash(inputs.row(row));
    }
    return hashes;
}

RowSketch RowSketch::of(const Inputs& inputs) {
    constexpr int fewestRowsPerCounter = 4;
    constexpr int mostCounters = 4096;
    const std::vector<std::uint64_t> hashes = distinctHashes(rowHashes(inputs));
    RowSketch sketch{.rows = static_cast<int>(hashes.size())};
    sketch.counters.resize(std::clamp(sketch.rows / fewestRowsPerCounter, 1, mostCounters));
    for (const std::uint64_t hash : hashes) {
        sketch.counters[hash % sketch.counters.size()] += signOfHash(hash);
    }
    return sketch;
}

RowSketch::Overlap RowSketch::overlapWith(std::vector<std::uint64_t> hashes) const {
    Overlap overlap;
    double variance = 0;
    for (const std::uint64_t hash : distinctHashes(std::move(hashes))) {
        const double counter = counters[hash % counters.size()];
        overlap.rows += signOfHash(hash) * counter;
        variance += counter * counter;
    }
    overlap.standardError = std::sqrt(variance);
    return overlap;
}

} // namespace tabscope
