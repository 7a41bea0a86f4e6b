#pragma once

#include "engine/training/ensemble.h"

#include <optional>

namespace tabscope {

struct LabelledRows {
    Inputs inputs;
    Targets targets;
};

/// In a split by time, every member is validated on the latest rows, and so has not learned from the rows that say most
/// about the future. This trains each one a little longer, on all of the plan's rows. Only the weights change: the
/// curves and the validation outputs stay those of members that had not seen their validation rows.
///
/// `projected` has the plan's rows, followed by a guess at those to come. No validation can test the guess, so only
/// every second member learns it. After `RunContext::stop` the members stay as they were.
void catchUpOnLatestRows(const EnsemblePlan& plan, const std::optional<LabelledRows>& projected,
                         std::span<Member> members, RunContext& context);

} // namespace tabscope
