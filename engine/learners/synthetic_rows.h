#pragma once

#include "engine/core/random.h"
#include "engine/nn/inputs.h"

namespace tabscope {

/// Makes up 256 rows, in random order, that are distributed like `inputs` but are no one's record.
///
/// The rows are divided into groups of ten or more similar ones, and a synthetic row takes each of its columns from a
/// random row of one group. That keeps each column's distribution, and most of the dependence between columns.
/// A number that few rows share is first replaced by a mean of at least five.
Inputs synthesiseRows(const Inputs& inputs, const InputSchema& schema, Random random);

} // namespace tabscope
