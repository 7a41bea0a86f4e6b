#pragma once

#include "engine/training/ensemble.h"

namespace tabscope {

/// In a split by time, every member is validated on the latest rows, and so has not learned from the rows that say most
/// about the future. This trains each one a little longer, on all of the plan's rows. Only the weights change: the
/// curves and the validation outputs stay those of members that had not seen their validation rows.
/// After `RunContext::stop` the members stay as they were.
void catchUpOnLatestRows(const EnsemblePlan& plan, std::span<Member> members, RunContext& context);

} // namespace tabscope
