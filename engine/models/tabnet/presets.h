#pragma once

#include "engine/models/registry.h"

namespace tabscope::tabnet {

std::vector<Preset> presets();

} // namespace tabscope::tabnet
