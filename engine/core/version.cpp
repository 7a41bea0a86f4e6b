#include "engine/core/version.h"

namespace tabscope {

std::string_view version() {
    return TABSCOPE_VERSION;
}

} // namespace tabscope
