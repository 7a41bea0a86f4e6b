#pragma once

#include "engine/core/function_ref.h"
#include "engine/core/matrix.h"
#include "engine/features/feature_step.h"
#include "engine/features/learned_levels.h"
#include "engine/features/target_signals.h"

namespace tabscope {

struct ScoreLayout {
    int count = 0;          ///< The scores that each level has.
    int plain = 0;          ///< Of those, the first ones, which do not come from the target.
    int embeddedLevels = 0; ///< The most frequent levels, which a network also learns a vector for.
};

/// Some numbers for each level of a category's first field: its frequency, its place among numbered codes, and the
/// mean of each target signal in its rows. A column with few levels has none.
class LevelScores {
public:
    LevelScores() = default;
    /// `scores` is levels x `layout.count`, row by row.
    LevelScores(std::span<const float> scores, const ScoreLayout& layout);
    static LevelScores load(io::ArchiveReader& blocks, const io::Json& json, int levels);

    int count() const { return layout_.count; }
    int embeddedLevels() const { return layout_.embeddedLevels; }
    void addFields(int column, std::vector<Field>& fields) const;
    void apply(int level, std::span<Cell> out) const;
    void save(io::ArchiveWriter& blocks, io::Json& json) const;
    /// `apply` as a graph. `levels` is 1 x rows.
    void write(Symbol levels, std::int64_t firstField, GraphFields& fields) const;

private:
    std::vector<float> scores_;
    std::vector<Cell> cells_;
    ScoreLayout layout_;
};

struct FittedLevelScores {
    LevelScores saved;
    TargetSignals::ByFold<LevelScores> byFold;
};

/// levels x signals, from the rows outside one fold. A level with few rows is pulled towards the overall mean of 0, and
/// one with fewer than `fewestRowsSharing` is at it.
Matrix meanSignals(int levels, std::span<const int> levelOfRow, const TargetSignals& signals, int foldLeftOut);

/// `plain` and what `meansWithout` gives for a fold have a row for each level.
FittedLevelScores standardisedScores(const Matrix& plain, FunctionRef<Matrix(int foldLeftOut)> meansWithout,
                                     std::span<const int> levelOfRow, int embeddedLevels);

/// Rare levels are scored together, as level 0.
FittedLevelScores fitLevelScores(const LearnedLevels& levels, const TargetSignals& signals);

} // namespace tabscope
