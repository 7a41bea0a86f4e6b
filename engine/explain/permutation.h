#pragma once

#include "engine/explain/subject.h"

namespace tabscope {

/// Each row's log loss, or its squared error. `actual` holds class numbers, or the target's values.
Eigen::VectorXd rowLosses(const Subject& subject, const Predictions& predictions, std::span<const double> actual);

/// For each column, how much the mean loss grows when the column is shuffled among the rows. It uses a sample of a
/// large table, and shuffles a small one several times. `actual` has a value for every row of `inputs`.
Eigen::VectorXd permutationImportance(const Subject& subject, const Inputs& inputs, RowSpan rows,
                                      std::span<const double> actual, RunContext& context);

/// The values at these rows.
std::vector<double> valuesAt(std::span<const double> values, RowSpan rows);

} // namespace tabscope
