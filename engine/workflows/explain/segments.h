#pragma once

#include "engine/explain/mask_truth.h"
#include "engine/explain/rules.h"
#include "engine/workflows/explain/explain.h"

namespace tabscope {

class MaskStore;

/// Rows for which the model uses the same columns.
struct Segment {
    std::string name; ///< A, B, C and so on, from the largest.
    Rule rule;
    Message description; ///< Of the rule.
    int rows = 0;
    /// How well the rule fits: the share of its rows whose mask is more like this segment's than like any other's.
    double fit = 1;
    std::vector<int> columns; ///< Those that it uses, the most used first.
    Eigen::VectorXd use;      ///< Each column's mean share of its rows' masks.

    /// The class that `predicted` and `actual` are about: the positive one of two, or else the likeliest here.
    std::optional<int> outcomeClass;
    double predicted = 0;         ///< The mean prediction, or probability of that class.
    std::optional<double> actual; ///< The target's mean, or the share of that class. Empty without targets.
    std::optional<double> error;  ///< The share of wrong classes, or the mean absolute error.
};

/// What the masks of some rows show as a whole.
struct MaskSummary {
    std::vector<Segment> segments; ///< Just one, if the model treats all rows alike.
    std::vector<int> segmentOfRow;
    MaskTruth truth;

    /// For any table that is like ExplainData's.
    int segmentOf(const Table& inputs, int row) const;
};

// An exploration samples its rows by the same limits, so that a summary can reuse its masks.
inline constexpr double secondsForMasks = 3;
inline constexpr int fewestRowsForEffects = 400;
inline constexpr int mostRowsToSummarise = 4000;

/// The sample of the rows from whose masks a summary is made.
Rows rowsToSummarise(const ExplainData& data);

/// Takes the masks from `store` if it holds them. It may be null.
MaskSummary summariseMasks(const ExplainData& data, RunContext& context, const MaskStore* store = nullptr);

/// Says what the segments are, or that there are none.
Message describeSegmentation(const MaskSummary& summary);
/// Names the columns that the model uses for a segment.
Message describeColumns(const ExplainData& data, const Segment& segment);
/// Sentences on a segment's size, outcome, error and columns.
std::vector<Message> describeSegment(const ExplainData& data, const MaskSummary& summary, const Segment& segment);

/// Writes `row,segment` for each row. The caller commits the writer.
void writeSegments(const ExplainData& data, const MaskSummary& summary, TableWriter& writer);

} // namespace tabscope
