#pragma once

#include <optional>

namespace tabscope {

/// The bytes that this process can still take, if the system says.
std::optional<double> availableMemory();

} // namespace tabscope
