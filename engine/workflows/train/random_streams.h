#pragma once

#include "engine/core/random.h"

namespace tabscope {

/// Add to the end only: a value's number decides which rows a seed picks.
enum class Purpose { TestRows, Folds, Baselines, Background, Tuning = 5 };

/// A generator for one purpose, apart from the streams that the members draw from the same seed.
inline Random randomFor(std::uint64_t seed, Purpose purpose) {
    constexpr std::uint64_t beyondMembers = std::uint64_t{1} << 40U;
    return Random(seed).stream(beyondMembers + static_cast<std::uint64_t>(purpose));
}

} // namespace tabscope
