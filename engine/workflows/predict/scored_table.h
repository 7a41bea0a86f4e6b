#pragma once

#include "engine/workflows/predict/predict.h"

namespace tabscope {

/// What `predict` writes, kept in memory to be browsed.
struct ScoredTable {
    Table own;   ///< The file's columns, under their own names.
    Table added; ///< `prediction`, the probabilities, `warning` and the extras.
    std::vector<std::string> classes;
    PredictReport report;
    int rowsLeftOut = 0; ///< From the end of a file that is too large to hold.

    int rows() const { return added.rows(); }
    const Column& predictions() const { return added.column(0); }
    const Column& warnings() const { return added.column("warning"); }
};

/// They take about a gigabyte.
inline constexpr int mostBrowsedCells = 100'000'000;

/// Holds the first rows that fit in `mostCells`. The scores are those of the whole file.
ScoredTable scoreTable(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                       RunContext& context, int mostCells = mostBrowsedCells);

/// The cells that `extra` would write for some rows, for columns that are too slow to compute for all rows.
Table extraCells(const TrainedModel& model, const ScoredTable& scored, const Rows& rows,
                 const PredictSettings& settings, const ExtraColumns& extra, RunContext& context);

} // namespace tabscope
