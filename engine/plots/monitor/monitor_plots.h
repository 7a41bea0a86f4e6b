#pragma once

#include "engine/explain/drift/column_drift.h"
#include "engine/plots/bars.h"
#include "engine/scoring/drift/score_history.h"

namespace tabscope::plots {

/// The shares of the new rows beside those of the training rows. Of many levels, it shows those that have moved most.
Bars driftBars(const ColumnDrift& column);

/// The error in each period, with its interval and validation's error.
Plot scoreHistoryPlot(const ScoreHistory& history);

/// One model's `measureReliance`.
struct NamedReliance {
    std::string model;
    int colour = 0;
    std::vector<std::string> columns;
    Eigen::VectorXd shares;
};

/// Several models side by side, with the columns that any of them relies on most at the top.
Bars comparedRelianceBars(std::span<const NamedReliance> models);

} // namespace tabscope::plots
