#pragma once

#include "engine/plots/plot.h"

namespace tabscope {
struct ReadingPlan;
} // namespace tabscope

namespace tabscope::plots {

/// The validation error against the columns read, at several costs of reading.
Plot readingTradeOff(const ReadingPlan& plan);

} // namespace tabscope::plots
