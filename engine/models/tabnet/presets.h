#pragma once

#include "engine/models/registry.h"

namespace tabscope::tabnet {

std::vector<Options> presets(Preset preset, const TableShape& shape);

} // namespace tabscope::tabnet
