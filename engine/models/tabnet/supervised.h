#pragma once

#include "engine/core/options.h"
#include "engine/models/model.h"

namespace tabscope::tabnet {

/// TabNet with a linear head on the sum of its steps' decisions.
std::unique_ptr<Model> buildSupervised(const Options& options, const InputSchema& schema, int outputs);

} // namespace tabscope::tabnet
