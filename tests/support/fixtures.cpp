#include "tests/support/fixtures.h"

namespace tabscope::test {

std::filesystem::path fixture(const std::filesystem::path& name) {
    return std::filesystem::path(TABSCOPE_FIXTURES) / name;
}

} // namespace tabscope::test
