#pragma once

#include "engine/training/catch_up.h"
#include "engine/workflows/train/training_data.h"

namespace tabscope {

// A network has seen the coming months only a year ago, and tends to predict them near that year's level. If the target
// has grown or fallen since, it is shown last year's rows once more, as they would be today.

/// How many times larger the target is in the latest quarter than a year before, for the same inputs. The rows must be
/// split by time. Empty unless the time is a date input, the target is never negative, and the change is clear.
/// `members` must have learned from the rows of a year before.
std::optional<double> yearlyGrowth(const TrainingData& data, const ModelKind& kind, std::span<const Member> members);

/// The training rows, followed by those of the last year at the level that the target has on the last day.
LabelledRows withLastYearAtLatestLevel(const TrainingData& data, double growth);

Message growthWarning(const std::string& target, double growth);

} // namespace tabscope
