#pragma once

#include "engine/core/check.h"
#include "engine/features/feature_step.h"

namespace tabscope {

/// Decides, for a whole column of a new table, whether to read its cells in the spelling of the training table.
class RespellingVote {
public:
    /// Call it for each batch of the column.
    void add(const FeatureStep& step, const Column& cells);
    /// Whether every cell so far is spelled as in training.
    bool empty() const { return respelled_.count + rounded_.count == 0; }
    bool respells(const FeatureStep& step, const Undone& undone) const;
    /// What is respelled, and which cells cannot be restored.
    std::vector<Check> checks(const FeatureStep& step, const Undone& undone) const;

private:
    struct Examples {
        std::int64_t count = 0;
        std::string first;
        std::string firstReadAs;
    };

    Examples respelled_;
    Examples rounded_;
    double evidence_ = 0;
};

/// The column with its cells as the training table would have spelled them.
Column respelled(const FeatureStep& step, const Column& cells);

} // namespace tabscope
