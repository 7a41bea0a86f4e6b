#pragma once

#include "engine/models/registry.h"

namespace tabscope::node {

ModelKind kind();

} // namespace tabscope::node
