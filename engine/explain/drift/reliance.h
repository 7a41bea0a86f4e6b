#pragma once

#include "engine/explain/subject.h"

namespace tabscope {

/// Each column's share of how far the predictions move when one column at a time is shuffled among the background rows.
/// It needs no table and no target, a shifted table cannot distort it, and it means the same for every kind of model.
Eigen::VectorXd measureReliance(const Subject& subject, RunContext& context);

} // namespace tabscope
