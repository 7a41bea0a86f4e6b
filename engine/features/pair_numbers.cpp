#include "engine/features/pair_numbers.h"

#include "engine/core/archive.h"
#include "engine/features/learned_levels.h"

#include <algorithm>

namespace tabscope {
namespace {

/// Saved files depend on this number.
constexpr int keyStride = 1 << 14;
static_assert(keyStride >= mostLearnedLevels + 2);

std::int64_t keyOf(int level, int otherLevel) {
    return std::int64_t{level} * keyStride + otherLevel;
}

} // namespace

PairNumbers PairNumbers::of(std::span<const int> levels, std::span<const int> otherLevels) {
    std::vector<std::int64_t> keys(levels.size());
    std::ranges::transform(levels, otherLevels, keys.begin(), keyOf);
    std::ranges::sort(keys);
    PairNumbers numbers;
    for (auto run = keys.begin(); run != keys.end();) {
        const auto runEnd = std::upper_bound(run, keys.end(), *run);
        if (runEnd - run >= fewestRowsSharing) {
            numbers.keys_.push_back(static_cast<int>(*run));
        }
        run = runEnd;
    }
    return numbers;
}

PairNumbers PairNumbers::load(io::ArchiveReader& blocks, const io::Json& json) {
    PairNumbers numbers;
    numbers.keys_ = blocks.load<int>(json.at("keys"));
    io::require(!numbers.keys_.empty() &&
                std::ranges::adjacent_find(numbers.keys_, std::greater_equal()) == numbers.keys_.end());
    return numbers;
}

int PairNumbers::find(int level, int otherLevel) const {
    const std::int64_t key = keyOf(level, otherLevel);
    const auto found = std::ranges::lower_bound(keys_, key);
    return found != keys_.end() && *found == key ? static_cast<int>(found - keys_.begin()) + 1 : 0;
}

std::vector<int> PairNumbers::find(std::span<const int> levels, std::span<const int> otherLevels) const {
    std::vector<int> numbers(levels.size());
    std::ranges::transform(levels, otherLevels, numbers.begin(),
                           [this](int level, int otherLevel) { return find(level, otherLevel); });
    return numbers;
}

Symbol PairNumbers::write(FeatureGraph& graph, Symbol levels, Symbol otherLevels) const {
    const Symbol keys =
        graph.convert(levels, Element::Integer) * keyStride + graph.convert(otherLevels, Element::Integer);
    return graph.placeAmong(keys, {keys_.begin(), keys_.end()});
}

void PairNumbers::save(io::ArchiveWriter& blocks, io::Json& json) const {
    json["keys"] = blocks.store(keys_);
}

} // namespace tabscope
