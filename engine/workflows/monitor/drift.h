#pragma once

#include "engine/core/run_context.h"
#include "engine/explain/drift/column_drift.h"
#include "engine/features/matching.h"
#include "engine/learners/trained_model.h"
#include "engine/scoring/drift/score_history.h"

namespace tabscope {

struct DriftSettings {
    ColumnMapping mapping;
    /// Orders the rows for the scores over time. If empty, it is the column by which the model was split in time, or
    /// else the table's latest column of dates.
    std::string timeColumn;
    Undone undone;
};

struct DriftReport {
    int rows = 0;
    /// Every input. Those that have drifted come first, and each part is ordered by the model's reliance on it.
    std::vector<ColumnDrift> columns;
    /// Set if some rows have a known outcome and are new to the model. Without a time column, it has one period.
    std::optional<ScoreHistory> history;
    std::string timeColumn;
    std::vector<Message> warnings;
    std::vector<Check> checks;

    std::span<const ColumnDrift> drifted() const;
    /// Says whether any column has drifted, and how much that matters.
    Message sentence() const;
};

/// Compares a table with the summaries that the model holds of its training rows. The table need not have the target.
DriftReport measureDrift(const TrainedModel& model, const Table& table, const DriftSettings& settings,
                         RunContext& context);

} // namespace tabscope
