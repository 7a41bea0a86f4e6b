#pragma once

#include "engine/models/registry.h"

namespace tabscope::tabnet {

std::vector<Preset> presets();

/// See `ModelKind::scoutOptions`.
Options scoutOptions(const Options& options);

} // namespace tabscope::tabnet
