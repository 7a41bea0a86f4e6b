#pragma once

#include "engine/models/registry.h"

namespace tabscope {

/// A model's own options, followed by those of the encoding and the training, which all models share.
std::vector<OptionSpec> withSharedOptions(std::vector<OptionSpec> own);

/// For presets, which think in steps: the epochs in which one member takes about `steps` batches of `batchRows`.
double epochsFor(double steps, double batchRows, const TableShape& shape);

} // namespace tabscope
