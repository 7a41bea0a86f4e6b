#pragma once

#include "engine/objectives/predictions.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tabscope {

class RunContext;

/// A slice with fewer rows would say too much about each of them, and too little about the model.
inline constexpr int fewestRowsInSlice = 20;
/// The chance that a search finds anything in a model whose errors are all due to chance is at most this.
inline constexpr double sliceFalseAlarmRate = 0.05;

/// The bins from `first` up to, but not including, `end`.
struct BinRun {
    int first = 0;
    int end = 0;

    bool contains(int bin) const { return bin >= first && bin < end; }
};

/// A column as the search sees it.
struct BinnedColumn {
    std::vector<std::uint8_t> binOfRow;
    int bins = 0;
    std::vector<BinRun> alone;   ///< The conditions that are tried by themselves.
    std::vector<BinRun> inPairs; ///< Those that are tried with a condition on another column.
};

struct SliceTerm {
    int column = 0;
    BinRun bins;
};

struct FoundSlice {
    std::vector<SliceTerm> terms; ///< One or two.
    double pValue = 1;            ///< Corrected for all the slices that could have been tried.
};

struct SliceSearch {
    std::vector<FoundSlice> slices; ///< The strongest evidence first.
    std::int64_t candidates = 0;
    /// Whether a classifier's probabilities are off on all rows alike. A slice must then be off by more than that.
    bool isMiscalibrated = false;
};

/// Finds up to ten slices whose loss is above that of all rows, and above what chance explains: see `FailureEvidence`.
/// The rows of each are set aside before the next is sought, so one fault is not listed in many spellings.
SliceSearch searchSlices(const ScoredRows& scored, std::span<const BinnedColumn> columns, RunContext& context);

/// The same test for each bin of one column, corrected for their number. An empty bin, or one whose loss is not above
/// that of all rows, gets 1.
std::vector<double> pValuesOfBins(const ScoredRows& scored, const BinnedColumn& column);

} // namespace tabscope
