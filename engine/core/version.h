#pragma once

#include <string_view>

namespace tabscope {

std::string_view version();

} // namespace tabscope
