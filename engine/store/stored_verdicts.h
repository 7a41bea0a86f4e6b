#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/scoring/verdict.h"

namespace tabscope::io {

Json verdictJson(const Verdict& verdict);
/// The verdicts against each baseline. Throws an Error unless the first rival is a simple one.
std::vector<Verdict> readComparisons(const Json& list);

} // namespace tabscope::io
