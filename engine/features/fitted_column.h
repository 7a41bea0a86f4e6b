#pragma once

#include "engine/table/rows_sharing.h"
#include "engine/table/values/dates.h"

#include <optional>
#include <string>
#include <vector>

namespace tabscope {

enum class Scaling { Robust, Standard, Quantile };

/// The distribution of a number or date column in the training rows.
struct NumberStatistics {
    std::vector<double> points;    ///< Up to 256 knots, strictly rising. The first and last enclose all values.
    std::vector<float> ranks;      ///< Each knot's rank in [0, 1], with no one value counting for over 1% of the rows.
    std::vector<float> shares;     ///< Each knot's plain rank in (0, 1): the rows below it and half of those at it.
    std::vector<double> quantiles; ///< At evenly spaced shares of the rows, ends included.
    double median = 0;
    double centre = 0; ///< The median, or for standard scaling the mean.
    double spread = 1; ///< The interquartile range, or for standard scaling the standard deviation.
    int distinct = 0;
    int decimals = -1; ///< How many the values have, or -1 if they are not short decimal numbers.
    /// Whether the knots are single rows' values. Of saved models, only those from a version 1 file have such knots.
    bool exact = false;
    std::vector<double> bounds; ///< The two values beyond which a network levels off. Empty if it extrapolates.

    bool operator==(const NumberStatistics&) const = default;
};

/// What is known of the levels that were too rare to learn. They share level 0 with unseen levels.
struct RareLevels {
    int count = 0;
    double expectedShare = 0; ///< Of the filled cells in new rows, the share that should get level 0.
    /// Those that would otherwise be taken for a gap or for another spelling of a learned level.
    std::vector<std::string> lookalikes;
    /// If there are few, their sorted 12-bit hashes: enough to tell them from a typing error, too short to name them.
    std::vector<int> hashes;

    bool operator==(const RareLevels&) const = default;
};

/// What the training rows showed of one input column.
struct FittedColumn {
    std::string name;
    ColumnType type = ColumnType::Number; ///< A Text column has neither `numbers` nor `levels`.
    ValueFormat format;                   ///< For new cells that prove no format of their own.
    bool hasGaps = false;                 ///< If so, a number has a field that marks gaps, and a category a level.
    int rows = 0;
    std::optional<int> gaps; ///< Version 1 files did not count them.

    NumberStatistics numbers;
    double percentShare = 0;  ///< Of a number's filled cells, the share with a percent sign.
    double midnightShare = 0; ///< Of a date's filled cells, the share with no time of day.

    std::vector<std::string> levels; ///< Most frequent first. `levels[i]` is level i + 1; the gap comes last.
    std::vector<int> levelRows;      ///< For each of `levels`; empty if the model is from a version 1 file.
    RareLevels rare;

    int filledRows() const { return rows - gaps.value_or(0); }
    bool operator==(const FittedColumn&) const = default;
};

/// What is odd about a cell, given the training rows. An unreadable cell counts as a gap.
enum class Oddity : unsigned char { None, UnseenLevel, Unreadable, OutOfRange, UnseenGap };

} // namespace tabscope
