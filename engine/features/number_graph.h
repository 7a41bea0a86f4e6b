#pragma once

#include "engine/features/number_step.h"

namespace tabscope {

/// Whether rounding to floats can be undone, or leaves ranks and scaled values all but unchanged. Neither holds for a
/// column whose values differ only in their last digits, such as timestamps.
bool fitsFloat(const NumberStep& step);

/// Both are steps x rows.
struct WrittenNumbers {
    Symbol numbers; ///< With the median in each gap.
    Symbol present; ///< 1 for a number and 0 for a gap.
};

/// What `NumberStep::apply` does, as a graph. The steps must be NumberSteps.
WrittenNumbers writeNumberFields(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs,
                                 GraphFields& fields);

} // namespace tabscope
