#pragma once

#include "app/cli/command.h"

namespace tabscope::cli {

// Each is defined in a file of its own.
std::unique_ptr<Command> makeInspectCommand();
std::unique_ptr<Command> makePredictCommand();
std::unique_ptr<Command> makeExplainCommand();
std::unique_ptr<Command> makeTrustCommand();

} // namespace tabscope::cli
