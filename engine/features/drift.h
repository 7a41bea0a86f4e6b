#pragma once

#include "engine/core/check.h"
#include "engine/core/random.h"
#include "engine/features/feature_step.h"

namespace tabscope {

/// The share of some rows that have a property.
struct RowShare {
    double share = 0;
    double rows = 0;

    /// "45%"
    std::string text() const;
};

/// Half of the G statistic: how much likelier the rows are with a share for each side than with one for both, as a log.
double evidenceOfDifference(RowShare now, RowShare trained);

/// The rows on one side of an edge, in the new table and in training.
struct Tail {
    double edge = 0;
    bool above = false;
    RowShare now, trained;

    /// `sample` is sorted. The training share is read from the column's quantiles, so it is good to one of their steps.
    static Tail of(const FittedColumn& column, std::span<const double> sample, double edge, bool above);
    double excess() const { return now.share - trained.share; }
};

/// A share has to move by this much to be pointed out. For a bell curve, that is two thirds of a standard deviation.
inline constexpr double notableChange = 0.25;

/// Whether `now` is above `trained` by at least `margin`, and by more than chance would explain. Two samples of one
/// population pass this test less than once in a million times, so that even a wide table stays quiet.
bool clearlyExceeds(RowShare now, RowShare trained, double margin = notableChange);

/// How a sorted sample differs from a number column's training values: by a shift or a change of unit. Or nothing.
std::optional<Message> describeShift(const FittedColumn& column, std::span<const double> sample);

/// A random sample of a column's cells, gathered batch by batch, to compare with the training rows.
class ColumnSample {
public:
    ColumnSample() = default;
    explicit ColumnSample(int mostValues) : mostValues_(mostValues) {}

    void add(const FeatureStep& step, const Column& cells);
    /// Adds a check for each way in which the column as a whole clearly differs from training.
    void addDifferences(const FeatureStep& step, std::vector<Check>& checks) const;
    /// The `FeatureStep::sampleValue` of each filled cell, sorted.
    std::vector<double> filled() const;
    RowShare gaps() const;

private:
    int mostValues_ = 2000; ///< Enough for the large differences that scoring points out.
    std::vector<double> values_;
    int seen_ = 0;
    Random random_{1};
};

} // namespace tabscope
