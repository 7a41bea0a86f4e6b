#pragma once

#include "engine/core/options.h"
#include "engine/objectives/targets.h"
#include "engine/training/member.h"

namespace tabscope {

/// How much of its dropout a member needs, under the option `adaptive_dropout`. Dropout keeps a network from learning
/// a table's noise, but adds noise of its own. So the less of the target is left unexplained, the less is applied.
class DropoutShare {
public:
    /// The member's curve is measured on `validationRows`.
    DropoutShare(const Options& options, const Targets& targets, RowSpan trainingRows, RowSpan validationRows);

    /// From 0 to 1.
    float after(const Curve& curve) const;

private:
    float lossForFullDropout_ = 0;
};

} // namespace tabscope
