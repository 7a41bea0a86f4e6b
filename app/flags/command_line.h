#pragma once

#include "engine/project/recipe.h"

namespace tabscope {

/// The `tabscope-cli train` command that trains the same model. `table` is the recipe's table, or has no columns if
/// that is not available.
ShellCommand trainCommand(const Recipe& recipe, const Table& table);

} // namespace tabscope
