#pragma once

#include "engine/features/level_scores.h"
#include "engine/features/pair_numbers.h"

namespace tabscope {

/// The LevelScores of a column's levels together with those of a partner, such as of each product in each shop.
struct LevelPairs {
    std::string partner;
    PairNumbers numbers;
    LevelScores scores;
};

struct FittedLevelPairs {
    std::vector<LevelPairs> saved;
    TargetSignals::ByFold<std::vector<LevelPairs>> byFold;
};

/// One LevelPairs for each of the fitting's pairs that `column` is in.
FittedLevelPairs fitLevelPairs(const Column& column, const LearnedLevels& levels, const Fitting& fitting);

io::Json storeLevelPairs(io::ArchiveWriter& blocks, std::span<const LevelPairs> all);
std::vector<LevelPairs> loadLevelPairs(io::ArchiveReader& blocks, const io::Json& json);

} // namespace tabscope
