#pragma once

#include "engine/models/registry.h"

namespace tabscope::node {

std::vector<Options> presets(Preset preset, const TableShape& shape);

} // namespace tabscope::node
