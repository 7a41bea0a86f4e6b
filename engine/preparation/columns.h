#pragma once

#include "engine/core/function_ref.h"
#include "engine/table/inference/levels.h"
#include "engine/table/table.h"

#include <span>

namespace tabscope {

// Ways to read and build columns, which several steps share.

/// A column of numbers, or of dates from their seconds since 1970. What is not finite becomes a gap.
Column columnOfValues(std::string name, ColumnType type, std::span<const double> values);

/// The column's cells at `rows`, read as they are now. A row of -1 gives a gap.
Column cellsAt(const Column& column, RowSpan rows);

/// The column's distinct cells, so that work on text is done once for each.
Spellings spellingsOf(const Column& column);

/// The column's cells, each replaced by what `change` returns for its spelling.
std::shared_ptr<const Cells> changedCells(const Column& column,
                                          FunctionRef<std::string_view(const Spellings::Entry&)> change);

/// `Column::numbers`, on all threads.
std::vector<double> numbersInParallel(const Column& column);

} // namespace tabscope
