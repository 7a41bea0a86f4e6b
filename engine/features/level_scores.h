#pragma once

#include "engine/features/feature_step.h"

namespace tabscope {

/// Fewer levels than this are learned well by an embedding alone.
inline constexpr int fewestLevelsToScore = 50;

/// The levels of a category's first field: one for rare and unseen ones, the learned ones, and perhaps one for a gap.
int levelsInField(const FittedColumn& column);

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
    static LevelScores load(io::ArchiveReader& blocks, const io::Json& json, const FittedColumn& column);

    int count() const { return layout_.count; }
    /// All of a category's fields, given the first.
    std::vector<Field> fieldsAfter(const Field& level) const;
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
    std::vector<LevelScores> byFold; ///< Each without the targets of one fold.
};

/// Rare levels are scored together, as level 0, so no score comes from fewer than `fewestRowsSharing` rows.
FittedLevelScores fitLevelScores(const FittedColumn& column, std::span<const int> levelOfRow,
                                 const TargetSignals& signals);

} // namespace tabscope
