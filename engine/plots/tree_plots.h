#pragma once

#include "engine/explain/trees.h"
#include "engine/plots/effect_plots.h"

namespace tabscope::plots {

/// Stands after the names of the columns, where a tree's inputs are listed.
Message earlierLayersName();

Bars layerRoleBars(const std::vector<LayerRole>& roles);

/// One level of a tree, counted from 1: its gate against the column that decides it, or else the inputs that it mixes.
PlotOrBars treeLevelPlot(const std::vector<std::string>& names, int number, const TreeLevel& level,
                         const ColumnPlot& gate);

} // namespace tabscope::plots
