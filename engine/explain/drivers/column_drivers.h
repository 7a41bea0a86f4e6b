#pragma once

#include "engine/explain/drivers/value_groups.h"
#include "engine/explain/subject.h"

namespace tabscope {

/// The values of one column that set the predictions most apart from those with its other values.
struct ColumnDriver {
    int column = 0;
    int output = 0;    ///< The column of Predictions that the numbers below are about.
    ValueGroup values; ///< A range, up to three levels, or the gaps.
    /// How much higher the mean prediction is with these values than with the column's others, all else being equal.
    double effect = 0;
    /// The mean distance from the average by which the column's groups move the predictions. It ranks the drivers.
    double strength = 0;
    std::vector<ValueGroup> groups; ///< All of the column's.
    Eigen::VectorXd outputs;        ///< For each group, the mean prediction if every row had its values.
    double average = 0;             ///< Of `outputs`, weighted by the groups' rows.
};

/// Rows of a table, beside the model's view of them.
struct DriverRows {
    const Table& table; ///< The model's input columns.
    RowSpan tableRows;
    const Inputs& inputs; ///< One row for each of `tableRows`.
};

/// Partial dependence on groups of values: the same sample of rows is scored with each group's values in one column.
/// The strongest driver comes first. A column that moves nothing, or has no group that can be named, is left out.
/// Of several `outputs`, each driver is about the one that it raises most.
std::vector<ColumnDriver> measureDrivers(const Subject& subject, const DriverRows& rows, std::span<const int> outputs,
                                         RunContext& context);

} // namespace tabscope
