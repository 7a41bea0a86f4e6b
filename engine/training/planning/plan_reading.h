#pragma once

#include "engine/models/reading_plan.h"
#include "engine/training/planning/scouts.h"

namespace tabscope {

/// The plan of at most `depth` steps in which each row reads the columns that are worth their cost to rows like it.
/// `readCost` is the share of the error that reading every column would have to save.
ReadingPlan planReading(const Scouts& scouts, int depth, double readCost);

} // namespace tabscope
