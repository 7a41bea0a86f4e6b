#pragma once

#include "engine/table/inference/corrections.h"

namespace tabscope {

/// The most frequent cell, if a column of whole numbers holds codes, such as those of stores or departments: its name
/// says so, or its values repeat as no quantity's do. A few codes are learned just as well as numbers, and stay so.
std::optional<Sighting> findRepeatingCodes(const ColumnFacts& column, const NumberEvidence& numbers);

} // namespace tabscope
