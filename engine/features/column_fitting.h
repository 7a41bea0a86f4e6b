#pragma once

#include "engine/features/preprocessor.h"

namespace tabscope {

/// The statistics of some rows of a column.
FittedColumn fitColumn(const Column& column, RowSpan rows, Scaling scaling);

} // namespace tabscope
