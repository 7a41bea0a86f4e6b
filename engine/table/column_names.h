#pragma once

#include "engine/core/message.h"

#include <span>

namespace tabscope {

/// The header's names on one line each. An empty one becomes "column 3", and a repeated one "value (2)".
std::vector<std::string> distinctNames(std::span<const std::string> header, std::vector<Message>& warnings);

/// Whether `distinctNames` made this name up.
bool isMadeUpName(std::string_view name);

/// `names`, with "_input" after each that clashes with one of the `fixed` headers.
std::vector<std::string> avoidClashes(std::vector<std::string> names, std::span<const std::string> fixed);

} // namespace tabscope
