#pragma once

#include "engine/models/registry.h"

namespace tabscope::tabnet {

ModelKind kind();

} // namespace tabscope::tabnet
