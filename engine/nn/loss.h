#pragma once

#include "engine/core/rows.h"
#include "engine/data/targets.h"
#include "engine/nn/buffer.h"

namespace tabscope {

/// Squared error, or cross-entropy of one logit or of one for each class. Returns the weighted sum over `rows`,
/// and assigns its gradient, times `scale`.
float taskLoss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient);

} // namespace tabscope
