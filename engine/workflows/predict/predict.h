#pragma once

#include "engine/features/matching.h"
#include "engine/formats/table_stream.h"
#include "engine/formats/table_writer.h"
#include "engine/learners/trained_model.h"
#include "engine/scoring/metrics.h"
#include "engine/workflows/predict/top_rows.h"

#include <functional>

namespace tabscope {

/// Some rows of a table that have just been scored.
struct ScoredBlock {
    const Table& table; ///< The model's input columns, in its order.
    RowSpan rows;       ///< Of `table`; `inputs` and `predictions` hold just these.
    const Inputs& inputs;
    const Predictions& predictions;
};

/// Optional columns, which come after `warning`.
struct ExtraColumns {
    std::vector<std::string> names;
    /// Called for each block. What it returns writes one cell for each name, for a row of the block from 0.
    std::function<std::function<void(int, TableWriter&)>(const ScoredBlock&, RunContext&)> prepare;
};

struct PredictSettings {
    ColumnMapping mapping;
    std::vector<ExtraColumns> extras;
    /// Words the column `warning`, by default in English.
    std::function<std::string(const Message&)> translate = &Message::text;
    Undone undone; ///< The keys of the corrections to leave out.
    std::optional<TopRows> top;
    std::vector<std::string> keptColumns; ///< Those of the table's own to write, in this order. Empty for all.
};

/// `prediction_low` and `prediction_high`. Throws for a classifier, or if the model saw too few rows for `level`.
ExtraColumns intervalColumns(const TrainedModel& model, double level);

struct TableCheck : TableMatch {
    /// Warnings for columns whose decimal mark or date order neither the table nor the model settles.
    std::vector<Message> guesses;
};

/// How a table meets a model, with the odd cells counted and the changed columns pointed out. It scores nothing.
TableCheck checkTable(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                      RunContext& context);

struct PredictReport {
    int rows = 0;        ///< Those that were written.
    int flaggedRows = 0; ///< Those of them that have a warning.
    /// Those of `evaluate`, if the table has the target. A huge table is scored on evenly spaced rows, to bound the
    /// memory.
    Scores scores;
    int scoredRows = 0;
    std::vector<Message> warnings; ///< Which rows the scores leave out, and why.
    std::vector<Check> checks;     ///< Rows that would have made the scores misleading.
};

/// Writes a row for each of the table's: its cells as typed, `prediction`, the probabilities, `warning` and the extras.
/// The caller commits the writer. Throws an Error if a column is missing.
PredictReport predict(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                      TableWriter& writer, RunContext& context);

/// Writes only the first rows. The scores are still those of the whole table.
PredictReport predictFirstRows(const TrainedModel& model, const TableStream& table, const PredictSettings& settings,
                               int rows, TableWriter& writer, RunContext& context);

} // namespace tabscope
