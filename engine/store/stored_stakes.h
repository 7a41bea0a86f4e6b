#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/scoring/ranking/stakes.h"

namespace tabscope::io {

/// Adds a key to `object` for each part of the stakes that is set.
void addStakes(const Stakes& stakes, Json& object);
Stakes readStakes(const Json& object);

} // namespace tabscope::io
