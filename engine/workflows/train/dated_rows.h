#pragma once

#include "engine/workflows/train/training_data.h"

namespace tabscope {

/// The training rows of a split by a date input, placed in time. They are numbered as those of `TrainingData::inputs`,
/// and times are in seconds.
class DatedRows {
public:
    /// Empty if the split's column is no date input. It refers to `data`.
    static std::optional<DatedRows> of(const TrainingData& data);

    /// From the first row to the last.
    double span() const { return span_; }
    /// From a row to the last one. NaN if it has no date.
    double ageOf(int row) const { return ages_[row]; }
    /// Those whose age is at least `youngest`, and less than `length` above that.
    Rows rowsAged(double youngest, double length) const;
    /// Copies of some rows, with the trend of every date moved on by `seconds`. The seasons stay as they are.
    Inputs moved(RowSpan rows, double seconds) const;

private:
    DatedRows(const TrainingData& data, int column);

    const TrainingData& data_;
    std::vector<double> ages_;
    double span_ = 0;
};

} // namespace tabscope
