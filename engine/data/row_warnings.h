#pragma once

#include "engine/data/preprocessor.h"

namespace tabscope {

/// For each row of `matched`, which has the model's columns in its order: what is odd about it, or nothing.
std::vector<std::string> rowWarnings(const Preprocessor& model, const Table& matched, RowSpan raggedRows);

} // namespace tabscope
