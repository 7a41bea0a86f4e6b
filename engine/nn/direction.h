#pragma once

#include "engine/core/names.h"

#include <map>

namespace tabscope {

/// The only way in which a prediction may move as a column's value rises, while the other columns stay as they are.
enum class Direction { Up, Down };

/// Scripts and saved files depend on these words.
inline constexpr Names<Direction, 2> directionKeys{{"up", "down"}};

/// By column name.
using MonotoneColumns = std::map<std::string, Direction, std::less<>>;

} // namespace tabscope
