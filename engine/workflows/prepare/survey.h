#pragma once

#include "engine/core/run_context.h"
#include "engine/plots/bars.h"
#include "engine/table/table.h"

namespace tabscope {

struct TrainRequest;

/// Another column that says nearly the same.
struct NearDuplicate {
    int column = 0;
    double similarity =
        0; ///< Up to 1: the size of a rank correlation, or how well each column's levels give the other's.
};

struct ColumnSurvey {
    int column = 0;
    double shareExplained =
        0;               ///< Of the target's variance, by this column alone. It is 0 where chance could do as much.
    double gapShare = 0; ///< In the whole table.
    std::vector<NearDuplicate> nearDuplicates; ///< The most similar first.
};

/// A look at a table before training. It reads a sample of the training rows, so that it steers nothing by the test
/// rows.
struct TableSurvey {
    Table sample;
    std::string target;
    std::vector<std::string> classes;  ///< Empty in regression.
    std::vector<double> actual;        ///< Each sampled row's target, or the number of its class.
    std::vector<ColumnSurvey> columns; ///< All but the target, those that explain most first.
};

/// Throws what `train` would throw about the target and the split.
TableSurvey surveyTable(const TrainRequest& request, RunContext& context);

/// The target's mean, or its classes' shares, over a column's ranges or levels and over its gaps.
plots::PlotOrBars columnAgainstTarget(const TableSurvey& survey, int column);

} // namespace tabscope
