#pragma once

#include "engine/core/names.h"
#include "engine/formats/read_table.h"

namespace tabscope {

// The words for reading settings, as the command line takes and prints them.

/// "comma", "semicolon", "tab", "space", "pipe" or "none"; any other character stands for itself.
std::string characterKey(char character);
/// Throws a UsageError unless `key` is such a word or one ASCII character.
char characterNamed(std::string_view key);

inline constexpr Names<SkipReason, 9> skipReasonKeys{
    {"blank", "preamble", "title", "comment", "repeated_header", "units", "total", "note", "hidden"}};

} // namespace tabscope
