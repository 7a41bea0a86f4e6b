#pragma once

#include "engine/objectives/target_coding.h"
#include "engine/workflows/evaluate/corrections.h"
#include "engine/workflows/train/train_settings.h"

namespace tabscope {

/// The target as the user meant it: remarks among numbers and codes such as -999 become gaps, and misspelt classes
/// are put right.
Column cleanTarget(const Column& target, std::optional<Task> task, Corrections& corrections);

/// Points out the classes that cannot be learned, and numbers that may be codes for classes.
/// `cleaned` is from `cleanTarget`, and `actual` has a value for each of its rows.
void checkClasses(const Column& cleaned, const TargetCoding& target, std::span<const double> actual, const Split& split,
                  const TrainSettings& settings, Corrections& corrections);

} // namespace tabscope
