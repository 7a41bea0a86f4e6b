#pragma once

#include "engine/objectives/target_coding.h"
#include "engine/workflows/train/train_settings.h"

namespace tabscope {

// What the settings make of a table's columns. Each function throws an Error for a column that cannot serve.

inline constexpr int leastTrainingRows = 10;
inline constexpr int mostClasses = 1000;

/// The target's name and classes. Its objective is left to be fitted.
TargetCoding describeTarget(const Table& table, const TrainSettings& settings);

/// The input columns. Adds a warning for each that is set aside without the user's asking.
std::vector<int> inputColumns(const Table& table, const TrainSettings& settings, std::vector<Message>& warnings);

/// Each row's weight, with 0 for a gap. Empty if `column` is.
std::vector<double> rowWeights(const Table& table, const std::string& column);

/// A number for each row's group; NaN for a gap.
std::vector<double> groupNumbers(const Column& column);

struct TableSplit {
    SplitKeys keys;
    Split rows; ///< Those with a target.
};

/// The split depends on the target, the split's settings and the seed alone. So two models, two tasks, or pretraining
/// and training, all hold back the same rows.
TableSplit splitTable(const Table& table, const TrainSettings& settings);

} // namespace tabscope
