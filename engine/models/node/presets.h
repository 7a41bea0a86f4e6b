#pragma once

#include "engine/models/registry.h"

namespace tabscope::node {

std::vector<Preset> presets();

} // namespace tabscope::node
