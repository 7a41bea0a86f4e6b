#pragma once

#include "engine/workflows/train/train.h"

namespace tabscope {

/// Throws an Error if the request's parts contradict each other.
void checkRequest(const TrainRequest& request, const TargetCoding& target);

/// The preset's candidates. A pretrained encoder fixes the options that shape it.
std::vector<Options> candidatesFor(const TrainRequest& request, const TableShape& shape);

} // namespace tabscope
