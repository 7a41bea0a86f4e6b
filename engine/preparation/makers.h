#pragma once

#include "engine/preparation/steps.h"
#include "engine/preparation/tallies.h"
#include "engine/table/table.h"

#include <functional>

namespace tabscope {

/// Gives a step's `columnsMade` from a table that has its `columnsRead`. A row's cells depend on that row alone, so a
/// file gets the same cells whole as in batches. It may be called from any thread.
using ColumnMaker = std::function<std::vector<Column>(const Table& table, Tallies& tallies)>;

/// Reads a step's file, or throws an Error. The workflows supply it, since only they know the formats.
using SecondTableReader = std::function<Table(const SecondTable& table)>;

/// Does the work that all batches share, such as indexing a second table. A step that makes no column gives none.
ColumnMaker makerOf(const PreparationStep& step, const SecondTableReader& read);

/// The table with each of `made` in place of the column of its name, or else at the end.
Table withColumns(const Table& table, std::vector<Column> made);

// Each step's own work, in the file of that step.

Rows rowsKept(const FilterStep& filter, const Table& table, Tallies& tallies);
Column recoded(const RecodeStep& recode, const Column& column, Tallies& tallies);
Table appended(const AppendStep& append, const Table& table, const Table& more);
ColumnMaker joinMaker(const JoinStep& join, const Table& theirs);

/// Fills in what the user left open: the columns, the dates and the prefix. Throws an Error if the dates are in doubt.
JoinStep completed(JoinStep join, const Table& own, const Table& theirs);

/// A first guess for a form: a key whose name both tables have, and what `completed` makes of it.
JoinStep suggestedJoin(JoinStep::Kind kind, const SecondTable& file, const Table& own, const Table& theirs);

} // namespace tabscope
