#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tabscope {

class RunContext;

/// Whether a program of this name is on the PATH.
bool isInstalled(std::string_view program);

/// Runs a program, without a shell, on `input`, and returns its output. Cancelling ends the program. If it fails, this
/// throws an Error with the last line of its complaint.
std::string runFilter(std::vector<std::string> arguments, std::string_view input, RunContext& context);

} // namespace tabscope
