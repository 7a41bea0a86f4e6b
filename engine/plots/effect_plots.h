#pragma once

#include "engine/core/matrix.h"
#include "engine/plots/bars.h"

namespace tabscope {
struct ColumnPlot;
struct RowContributions;
struct TargetCoding;
} // namespace tabscope

namespace tabscope::plots {

/// "Probability of Yes", or the target's name.
Message outputName(const TargetCoding& target, int explainedClass);
/// Percentages for a probability.
NumberStyle outputFormat(const TargetCoding& target);

/// One row's contributions as a waterfall, largest first. `cells` holds the row's text in each column.
Bars contributionBars(const std::vector<std::string>& names, const std::vector<std::string>& cells,
                      const RowContributions& contributions, const TargetCoding& target, int explainedClass);

/// Sums the last lines of a waterfall into one. It keeps at least `room` lines, and as many more as it takes for that
/// sum to be at most half as long as the first bar.
Bars withMinorLinesSummed(Bars waterfall, int room);

/// A quantity that each row has, such as its attention, against the row's value: as dots, or as each level's mean.
/// The quantity is a share, and `y` gives its name and range.
PlotOrBars againstValue(const Message& title, const ColumnPlot& rows, const Axis& y);
/// The same for the attention that a column gets or, for a model without attention, for the column's effect.
PlotOrBars maskAgainstValue(const std::string& column, const ColumnPlot& masks, bool isAttention);

/// The mean prediction as a column's value varies. `curves` is the points of `mean` x some single rows.
PlotOrBars dependencePlot(const std::string& column, const ColumnPlot& mean, const Eigen::MatrixXd& curves,
                          const TargetCoding& target, int explainedClass);

} // namespace tabscope::plots
