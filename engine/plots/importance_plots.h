#pragma once

#include "engine/explain/importance.h"
#include "engine/explain/row_bands.h"
#include "engine/plots/bars.h"
#include "engine/plots/cells.h"

namespace tabscope::plots {

using ColumnNames = std::vector<std::string>;

/// Bars with one line for each input column, the most important first.
struct ColumnBars {
    Bars bars;
    std::vector<int> columns; ///< The column on each line.
};

/// With whiskers for the range among the members, and dots for `permutation` unless that is empty.
ColumnBars importanceBars(const ColumnNames& names, const Importance& importance,
                          const Eigen::VectorXd& permutation = {});
/// One member's importance, stacked by step. `byStep` is columns x steps, and is measured on `rows` rows.
ColumnBars stepImportanceBars(const ColumnNames& names, const Eigen::MatrixXd& byStep, int member, int rows);
/// Some rows beside all others, in the order of `overall`.
ColumnBars comparedImportanceBars(const ColumnNames& names, const Importance& overall, const Importance& selected,
                                  const Importance& rest);

/// The mean mask of each group of similar rows, with one line for each of `columns`. It shows no single row, and so has
/// no values if the rows are too few for a group. `masks` is rows x all columns.
Cells maskGroupCells(const ColumnNames& names, const std::vector<int>& columns, const RowMatrix& masks,
                     bool isAttention, RunContext& context);

} // namespace tabscope::plots
