#pragma once

#include "engine/plots/plot.h"
#include "engine/scoring/row_intervals.h"

namespace tabscope::plots {

/// Adds the two ends of the usual prediction interval to a plot of the rows' residuals against their predictions.
void addIntervalEnds(const ScoredRows& scored, const RowInterval& interval, Plot& residuals);

} // namespace tabscope::plots
