#pragma once

#include "engine/core/bin_split.h"
#include "engine/explain/rules.h"

namespace tabscope {

/// Round values that cut `sorted` into about so many bins of equal size. They rise, and the first is minus infinity.
std::vector<double> roundEdges(std::span<const double> sorted, int bins, ColumnType type);

/// Sorts some rows of a column into a few bins, to search for the condition that best divides them.
class ColumnBins {
public:
    ColumnBins(const Table& table, int column, RowSpan rows);

    /// The two conditions divide all possible rows between them.
    struct Division {
        Condition left;
        Condition right;
        double gain = 0; ///< 0 if there is no division.
    };

    /// How many free choices a division has, which is how much chance can help it.
    int freedom() const { return column_.isNumeric() ? 1 : static_cast<int>(levels_.size()); }
    /// `values` has a row for each of the rows.
    Division bestDivision(const Matrix& values, double leastRows, SplitGain gainOf) const;

private:
    void binNumbers(RowSpan rows);
    void binLevels(RowSpan rows);
    Division divideNumbers(std::vector<GroupSum> sums, double leastRows, SplitGain gainOf) const;
    Division divideLevels(std::span<const GroupSum> sums, double leastRows, SplitGain gainOf) const;

    const Column& column_;
    int index_;
    /// Bin 0 holds the gaps. A number's other bins start at `edges_`. A category's bin 1 holds its rare levels, and
    /// each of `levels_` has one of the rest.
    std::vector<int> binOfRow_;
    int binCount_ = 0;
    std::vector<double> edges_;
    std::vector<int> levels_;
};

} // namespace tabscope
