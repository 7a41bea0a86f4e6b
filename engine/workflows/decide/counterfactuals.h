#pragma once

#include "engine/core/run_context.h"
#include "engine/explain/counterfactuals/change_search.h"
#include "engine/explain/counterfactuals/plausible_values.h"
#include "engine/features/matching.h"
#include "engine/learners/trained_model.h"
#include "engine/workflows/prepare/replay.h"

namespace tabscope {

class TableWriter;

struct CounterfactualSettings {
    int wantedClass = 0;
    std::vector<std::string> vary; ///< The table's columns that may change.
    ColumnMapping mapping;
    Undone undone;
};

/// The smallest change of a row that was found to give the wanted class.
struct Counterfactual {
    struct Edit {
        int column = 0; ///< Of the table.
        std::string text;
    };

    bool found = false;
    std::vector<Edit> edits; ///< Empty also if the row has that class as it is.
    double before = 0;       ///< The probability of the wanted class.
    double after = 0;
};

/// Finds counterfactuals for the rows of one table. It asks nothing of the model but predictions, and it scores the
/// very cells that it proposes, read as `predict` would read them. Threads may share it.
class CounterfactualFinder {
public:
    /// Throws a UsageError if the model predicts no classes or none of the columns can change, and an Error if the
    /// table lacks a column.
    CounterfactualFinder(TrainedModel model, Table table, const CounterfactualSettings& settings);

    /// The table's columns that would be of use in `CounterfactualSettings::vary`.
    static std::vector<std::string> changeableColumns(const TrainedModel& model,
                                                      const std::vector<std::string>& fileNames,
                                                      const ColumnMapping& mapping);

    const Table& table() const { return table_; }
    const std::vector<Message>& warnings() const { return warnings_; }
    std::vector<Check> checks() const { return match_.checks(); }

    Counterfactual find(int row, RunContext& context) const;

private:
    struct Variable {
        int column = 0; ///< Of the table.
        Column own;     ///< Its cells in the spelling of the training table.
        PlausibleValues values;
    };

    void fixFormats();
    void addVariable(const std::string& name);
    Table copiesOf(int row, std::span<const RowChange> changes) const;
    Predictions predictAfter(int row, std::span<const RowChange> changes) const;
    std::vector<ChangeOutcome> outcomesAfter(int row, std::span<const RowChange> changes, RunContext& context) const;
    ChangeOutcome outcomeOf(const Predictions& predictions, int index) const;

    TrainedModel model_;
    Table table_;
    Replay replay_; ///< Derived columns follow the changed cells.
    int wanted_;
    TableMatch match_;
    std::vector<Variable> variables_;
    std::vector<Message> warnings_;
};

struct CounterfactualCounts {
    int changed = 0;
    int alreadyWanted = 0;
    int notFound = 0;

    Message sentence(const std::string& wantedLabel) const;
};

/// Writes each of the table's rows with its edits, and then `changed`: their number, or nothing if no change would do.
/// The caller commits the writer.
CounterfactualCounts writeCounterfactuals(const CounterfactualFinder& finder, TableWriter& writer, RunContext& context);

/// Says what a row's counterfactual achieves, or that there is none.
Message describeCounterfactual(const Counterfactual& answer, const std::string& wantedLabel);

} // namespace tabscope
