#pragma once

#include "engine/plots/bars.h"
#include "engine/scoring/ranking/worth.h"

namespace tabscope::plots {

// For rows that hold both classes. `positive` names the class that is sought.

Plot gainsPlot(const Worth& worth, const std::string& positive);
Bars liftBars(const Worth& worth, const std::string& positive);
/// Only for a Worth with costs.
Plot profitPlot(const Worth& worth);

} // namespace tabscope::plots
