#pragma once

#include "engine/core/rows.h"

namespace tabscope {

/// The share of new rows that will be copies of one of `rows`, if they come from the same source.
/// `originals` has for each row of the table the first row of which it is a copy, or itself.
///
/// Records that recur by nature come once, twice and more often, in steadily falling numbers. An export that was
/// appended twice gives pairs and no triples, and says nothing about new rows, so such a surplus is not counted.
double recurringShare(RowSpan originals, RowSpan rows);

} // namespace tabscope
