#pragma once

#include "engine/features/preprocessor.h"

#include <functional>

namespace tabscope {

/// For each row of `matched`, which has the model's columns in its order: what is odd about it, or nothing.
/// `say` puts a message into words.
std::vector<std::string> rowWarnings(const Preprocessor& model, const Table& matched, RowSpan raggedRows,
                                     const std::function<std::string(const Message&)>& say);

} // namespace tabscope
