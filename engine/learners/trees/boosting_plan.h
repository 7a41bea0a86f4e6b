#pragma once

#include "engine/learners/trees/booster.h"

namespace tabscope {

/// A fold with no more rows than this is never sampled.
inline constexpr int fewestRowsSampled = 5000;

/// How much boosting a fold gets. It is counted in operations, never by the clock, so a seed gives the same trees.
struct BoostingPlan {
    int mostRows = 0; ///< Of a fold's training rows.
    int mostRounds = 0;
    int patience = 0;
    BoostingSettings settings;
};

/// The work grows with the root of the rows, as the networks' does. Where that allows few rounds, each takes a longer
/// step, and only a table that is too large even for that is sampled.
BoostingPlan planBoosting(const FoldData& data);

} // namespace tabscope
