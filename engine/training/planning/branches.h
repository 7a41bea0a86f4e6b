#pragma once

#include "engine/models/reading_plan.h"
#include "engine/training/planning/useful_columns.h"

namespace tabscope {

/// The rows that end at one node of a plan.
struct PlanLeaf {
    int node = 0;
    Rows entries;
    std::vector<int> switches; ///< The columns that were branched on to get here, which these rows must read.
};

/// Branches wherever the two sides need different columns, so that each can skip some. Sets the branches of `plan`,
/// whose number of nodes limits the depth, and returns its leaves.
std::vector<PlanLeaf> growBranches(const Scouts& scouts, const UsefulColumns& useful, ReadingPlan& plan);

} // namespace tabscope
