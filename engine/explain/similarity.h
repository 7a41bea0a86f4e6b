#pragma once

#include "engine/explain/row_bands.h"

namespace tabscope {

class RunContext;

/// Orders rows so that those with similar masks are neighbours, and groups appear as bands. It cuts the rows in two
/// at the widest gap along their principal axis, and each part again: the time grows as rows x columns.
Rows orderBySimilarity(const RowMatrix& masks, Rows rows, RunContext& context);

} // namespace tabscope
