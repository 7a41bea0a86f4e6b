#pragma once

#include "engine/nn/inputs.h"
#include "engine/table/table.h"
#include "engine/table/values/dates.h"

#include <span>

namespace tabscope {

enum class Scaling { Robust, Standard, Quantile };
/// The choices of the option `scaling`: "robust", "standard" or "quantile".
Scaling scalingNamed(std::string_view name);

/// What the training rows showed of a number or date column.
struct NumberStatistics {
    std::vector<double> points;    ///< Up to 256 training values, strictly rising, from the least to the greatest.
    std::vector<float> ranks;      ///< Each point's rank in [0, 1], with no one value counting for over 1% of the rows.
    std::vector<float> shares;     ///< Each point's plain rank in (0, 1): the rows below it and half of those at it.
    std::vector<double> quantiles; ///< Training values at evenly spaced shares of the rows, ends included.
    double median = 0;
    double centre = 0; ///< The median, or for standard scaling the mean.
    double spread = 1; ///< The interquartile range, or for standard scaling the standard deviation.
    int distinct = 0;

    bool operator==(const NumberStatistics&) const = default;
};

/// The fitted statistics of one input column.
struct FittedColumn {
    std::string name;
    ColumnType type = ColumnType::Number; ///< Never Text, which is fitted as a category.
    ValueFormat format;                   ///< For new cells that prove no format of their own.
    bool hasGaps = false;                 ///< If so, a number has a field that marks gaps, and a category a level.
    NumberStatistics numbers;
    std::vector<CalendarPart> calendar;  ///< A date's further fields.
    std::vector<std::string> levels;     ///< Most frequent first. `levels[i]` is level i + 1; the gap comes last.
    std::vector<std::string> rareLevels; ///< Seen, but too rare to learn: they share level 0 with the unseen.

    bool operator==(const FittedColumn&) const = default;
};

/// What is odd about a cell, given the training rows. An unreadable cell counts as a gap.
enum class Oddity : unsigned char { None, UnseenLevel, Unreadable, OutOfRange, UnseenGap };

/// Where a column's fields lie in a row of Inputs.
struct FieldRange {
    int first = 0;
    int count = 0;
};

class ColumnEncoder;

/// Turns cells into the Inputs of a model. Immutable, cheap to copy and safe to share between threads.
class Preprocessor {
public:
    Preprocessor() = default;
    /// From stored statistics. Throws an Error if they are inconsistent.
    Preprocessor(std::vector<FittedColumn> columns, Scaling scaling);
    /// Looks at `rows` of the table's `columns`, and at nothing else.
    static Preprocessor fit(const Table& table, std::span<const int> columns, RowSpan rows,
                            Scaling scaling = Scaling::Robust);

    const std::vector<FittedColumn>& columns() const { return *columns_; }
    std::vector<std::string> names() const;
    Scaling scaling() const { return scaling_; }
    const InputSchema& schema() const { return schema_; }
    FieldRange fields(int column) const { return ranges_[column]; }

    /// Finds the columns by name and reads them with the fitted types, whatever types the table gave them.
    Inputs transform(const Table& table, RowSpan rows) const;
    Inputs transform(const Table& table) const;
    /// `rows` of `inputs`, with the bend of the scaling undone: each value is linear in its number.
    Inputs unscaled(const Inputs& inputs, RowSpan rows) const;

    /// Overwrites one column's cells in a whole `row` of Inputs, from text as a user would type it.
    Oddity encodeText(int column, std::string_view text, std::span<Cell> row) const;
    /// The same from a number, or a date's seconds since 1970. NaN is a gap.
    Oddity encodeNumber(int column, double number, std::span<Cell> row) const;
    /// What is odd about each cell of `cells`, taken as the model's `column`.
    std::vector<Oddity> oddities(int column, const Column& cells) const;

    /// Of a number or date column, the training value with this share of the rows below it; 0 and 1 give the range.
    double quantile(int column, double share) const;
    /// Text for `encodeText`: `count` evenly spaced quantiles (which may repeat), or the most frequent levels.
    std::vector<std::string> typicalValues(int column, int count = 8) const;

private:
    std::shared_ptr<const std::vector<FittedColumn>> columns_ = std::make_shared<std::vector<FittedColumn>>();
    std::vector<std::shared_ptr<const ColumnEncoder>> encoders_;
    std::vector<FieldRange> ranges_;
    InputSchema schema_;
    Scaling scaling_ = Scaling::Robust;
};

} // namespace tabscope
