#pragma once

#include "engine/core/pieces.h"
#include "engine/explain/subject.h"

namespace tabscope {

/// How much shuffling each column harms, where `harmOf` measures a run of columns shuffled together.
///
/// Each measurement predicts from all columns, so a wide table cannot afford one for each. It is measured in runs, and
/// the most harmful runs are divided again and again. Columns that are left in a run share its harm evenly.
Eigen::VectorXd harmOfEachColumn(int columns, RunContext& context, FunctionRef<double(Range run)> harmOf);

/// `rows`, with the cells that their `donors` have in a run of columns.
Inputs withColumnsFrom(const Inputs& inputs, RowSpan rows, RowSpan donors, std::span<const ColumnFields> run);

} // namespace tabscope
