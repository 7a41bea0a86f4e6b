#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tabscope {

class RunContext;

/// Runs a program, without a shell, on `input`, and returns its output. Cancelling ends the program. If it fails, this
/// throws an Error with the last line of its complaint.
std::string runFilter(const std::filesystem::path& path, std::string_view input, RunContext& context);

} // namespace tabscope
