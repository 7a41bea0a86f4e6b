#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/features/feature_graph.h"

namespace tabscope {

/// The pairs of two categories' levels that enough rows share, numbered from 1. All other pairs share number 0.
class PairNumbers {
public:
    /// From each row's level in the two columns' first fields.
    static PairNumbers of(std::span<const int> levels, std::span<const int> otherLevels);
    static PairNumbers load(io::ArchiveReader& blocks, const io::Json& json);

    /// With number 0.
    int count() const { return static_cast<int>(keys_.size()) + 1; }
    int find(int level, int otherLevel) const;
    std::vector<int> find(std::span<const int> levels, std::span<const int> otherLevels) const;
    /// `find` as a graph.
    Symbol write(FeatureGraph& graph, Symbol levels, Symbol otherLevels) const;
    void save(io::ArchiveWriter& blocks, io::Json& json) const;

private:
    std::vector<int> keys_; ///< Rising.
};

} // namespace tabscope
