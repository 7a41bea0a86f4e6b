#pragma once

#include "engine/table/table.h"

namespace tabscope {

/// Finds labels among known ones as categories are matched: exactly, or else with "Yes" as "yes" and "1.0" as "1".
/// Returns each row's index in `labels`, `LabelIndex::gap` or `LabelIndex::unknown`.
std::vector<int> matchLabels(const Column& column, std::span<const std::string> labels);

} // namespace tabscope
