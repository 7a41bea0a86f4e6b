#pragma once

#include "app/cli/command.h"

namespace tabscope::cli {

// Each is defined in a file of its own.

} // namespace tabscope::cli
