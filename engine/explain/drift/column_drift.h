#pragma once

#include "engine/explain/drift/drift_bins.h"

namespace tabscope {

class FeatureStep;

/// How one input of a new table compares with the training rows.
struct ColumnDrift {
    std::string name;
    DriftBins counts;
    /// The chance of so large a difference between two samples of one population, allowing for all that was tried on
    /// this column. Differences that are too small to matter are not tried, so it is often 1.
    double pValue = 1;
    bool hasDrifted = false;
    double size = 0;     ///< The share of the rows that have moved, by the difference that `sentence` names.
    Message sentence;    ///< What has changed, if anything has. It does not name the column.
    double reliance = 0; ///< The column's share of what the model's predictions depend on.
};

/// The chance that a table from the training population has any column reported is below this.
inline constexpr double driftFalseAlarmRate = 0.001;

/// Compares some new values with a column's training summaries, and reports a difference whose p-value is below
/// `level`. `groups` is empty, or gives each value's group, as for `designEffect`.
ColumnDrift compareWithTraining(const FittedColumn& column, std::span<const double> values,
                                std::span<const double> groups, double level);

/// The same for the `sampleValue`s of a step. A step that keeps no distribution is asked for its own `differences`.
ColumnDrift compareWithTraining(const FeatureStep& step, std::span<const double> values, std::span<const double> groups,
                                double level);

/// The same for the days from an `earlier` date column to a `later` one. `gaps` has their seconds in training, and
/// `seconds` those of the new rows, with NaN where either date is missing.
ColumnDrift compareDateGaps(const FittedColumn& later, const FittedColumn& earlier, const NumberStatistics& gaps,
                            std::span<const double> seconds, std::span<const double> groups, double level);

} // namespace tabscope
