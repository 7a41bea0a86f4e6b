#pragma once

#include <filesystem>

namespace tabscope::test {

/// The path of a file or folder under tests/fixtures.
std::filesystem::path fixture(const std::filesystem::path& name);

} // namespace tabscope::test
