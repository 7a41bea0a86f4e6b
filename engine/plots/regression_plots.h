#pragma once

#include "engine/plots/plot.h"

namespace tabscope {
struct ScoredRows;
struct ValidationSummary;
} // namespace tabscope

namespace tabscope::plots {

/// The window may show single rows. A report is passed on to other people, so it shows only means over groups of rows.
enum class Detail { SingleRows, Groups };

/// Predictions against actual values.
Plot fitPlot(const ScoredRows& scored, Detail detail);
/// Errors against predictions.
Plot residualPlot(const ScoredRows& scored, Detail detail);
/// The range of errors that holds a given share of the rows. It needs no rows, so a saved model can show it.
Plot errorRangePlot(const ValidationSummary& summary);

} // namespace tabscope::plots
