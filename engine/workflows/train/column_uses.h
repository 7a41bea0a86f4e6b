#pragma once

#include "engine/objectives/target_coding.h"
#include "engine/workflows/train/train_settings.h"

namespace tabscope {

// Reads the target, weight and split columns. Each function throws an Error if its column is unsuitable.

inline constexpr int leastTrainingRows = 10;
inline constexpr int mostClasses = 1000;

/// The target's name and classes, as `cleanTarget` leaves them. Its objective is left to be fitted.
TargetCoding describeTarget(const Table& table, const TrainSettings& settings);

/// Throws if the settings give a role to a column that the table lacks, or if none of `roles` is Input.
void requireInputs(const Table& table, const TrainSettings& settings, std::span<const ColumnRole> roles);

/// Each row's weight, with 0 for a gap. Empty if `column` is.
std::vector<double> rowWeights(const Table& table, const std::string& column);

/// A number for each row's group; NaN for a gap.
std::vector<double> groupNumbers(const Column& column);

void requireTestShare(double share);

/// What a split of this kind has to respect.
SplitKeys splitKeysOf(const Table& table, const Column& target, const SplitSettings& split);

} // namespace tabscope
