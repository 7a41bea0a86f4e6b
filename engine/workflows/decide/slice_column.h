#pragma once

#include "engine/explain/rules.h"
#include "engine/scoring/slices/slice_search.h"

namespace tabscope {

/// Some rows of a column, sorted into bins that can be named in the table's own terms. The last bin holds the gaps.
class SliceColumn {
public:
    struct Limits {
        int numberBins = 0;  ///< About how many, for a number or a date. With no more values, each has its own.
        int levels = 0;      ///< At most 250. The rarer levels share a bin.
        int rowsOfLevel = 1; ///< So do those with fewer rows than this.
        bool hasFinerTails = false;
    };

    /// Free text is taken as a category.
    SliceColumn(const Column& column, RowSpan rows, const Limits& limits);

    const std::string& name() const { return column_.name(); }
    const BinnedColumn& binned() const { return binned_; }
    /// Such as "Contract is Month-to-month" or "tenure < 12". Of a category, `run` must be one bin.
    Message describe(BinRun run) const;

private:
    void binNumbers(RowSpan rows, const Limits& limits);
    void binLevels(RowSpan rows, const Limits& limits);
    void listRanges();
    int gapBin() const { return binned_.bins - 1; }

    Column column_;
    BinnedColumn binned_;
    std::vector<double> edges_;       ///< Where each bin of a number starts.
    std::vector<std::string> values_; ///< Of the first bins, if each of them holds one value or level.
};

} // namespace tabscope
