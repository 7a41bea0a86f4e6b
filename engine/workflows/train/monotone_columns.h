#pragma once

#include "engine/workflows/train/train.h"

namespace tabscope {

/// The first model that can guarantee monotone columns, to offer in place of one that cannot.
const ModelKind& monotoneModel();

/// Throws an Error unless the request's model can keep its monotone columns so, for this target.
void checkMonotoneColumns(const TrainRequest& request, const TargetCoding& target);

} // namespace tabscope
