#pragma once

#include "engine/workflows/train/train.h"

namespace tabscope {

/// A column names things that each have several rows, such as customers. Only the user knows which test is fair.
struct EntityQuestion {
    std::string column;
    Message seen;
    Message question;
    Message forNew;   ///< The label of the answer `Entities::New`.
    Message forKnown; ///< The label of the answer `Entities::Known`.
};

/// The question as a warning, for a run that starts without an answer.
Check checkFor(const EntityQuestion& question);

/// Whom the model will predict for.
enum class Entities {
    New,  ///< Others than the table's: each one's rows stay on one side of the split.
    Known ///< Those in the table: the split stays as it is.
};

/// The settings with the question about `column` answered, so that it is not asked again.
TrainSettings withAnswer(TrainSettings settings, const std::string& column, Entities answer);

/// What training will make of a table, and what it will correct.
struct TableReview {
    std::vector<ColumnRole> roles; ///< For each column of the table.
    SplitSettings split;           ///< As it will be made, which may be by time though the settings do not say so.
    /// The target's classes; empty in regression. Of two, the second is the positive one.
    std::vector<std::string> classes;
    std::vector<Check> checks;
    std::vector<Check> undone; ///< The corrections that would apply, had the settings not undone them.
    std::optional<EntityQuestion> question;
    std::vector<Message> warnings;
    bool canCrossValidate = false; ///< Whether the run is cross-validated, or would be if no test share were given.
};

/// Trains nothing, but reads the cells, so a window calls it in a job. Throws what `train` would throw about the
/// target, the columns and the split.
TableReview reviewTable(const TrainRequest& request, RunContext& context);

} // namespace tabscope
